#include "runtime/base/portable_math.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdint>
#include <limits>

namespace retake::portable {

namespace {

constexpr double infinity = std::numeric_limits<double>::infinity();
constexpr double notANumber = std::numeric_limits<double>::quiet_NaN();

/// A number of about 106 bits: `high` is the nearest double, and `low` what that leaves over.
struct Wide {
    double high = 0;
    double low = 0;
};

constexpr Wide exactSum(double a, double b) {
    const double sum = a + b;
    const double ofB = sum - a;
    return {sum, (a - (sum - ofB)) + (b - ofB)};
}

/// Two parts short enough that products of such parts are exact. Overflows past 2^996.
constexpr Wide halves(double number) {
    const double shifted = number * (0x1p27 + 1);
    const double high = shifted - (shifted - number);
    return {high, number - high};
}

constexpr Wide operator-(Wide a) {
    return {-a.high, -a.low};
}

constexpr Wide operator+(Wide a, Wide b) {
    const Wide sum = exactSum(a.high, b.high);
    return exactSum(sum.high, sum.low + (a.low + b.low));
}

constexpr Wide operator*(Wide a, Wide b) {
    const double product = a.high * b.high;
    const Wide x = halves(a.high);
    const Wide y = halves(b.high);
    const double lost = ((x.high * y.high - product) + x.high * y.low + x.low * y.high) + x.low * y.low;
    return exactSum(product, lost + (a.high * b.low + a.low * b.high));
}

constexpr Wide operator/(Wide a, Wide b) {
    const double quotient = a.high / b.high;
    return exactSum(quotient, (a + -(b * Wide{quotient})).high / b.high);
}

constexpr Wide halfPi{0x1.921fb54442d18p+0, 0x1.1a62633145c07p-54};
constexpr Wide logOfTwo{0x1.62e42fefa39efp-1, 0x1.abc9e3b39803fp-56};
/// The arc tangents of 0, 1/4, 2/4, 3/4 and 1.
constexpr Wide quarterAngles[] = {{0, 0},
                                  {0x1.f5b75f92c80ddp-3, 0x1.8ab6e3cf7afbdp-57},
                                  {0x1.dac670561bb4fp-2, 0x1.a2b7f222f65e2p-56},
                                  {0x1.4978fa3269ee1p-1, 0x1.2419a87f2a458p-56},
                                  {0x1.921fb54442d18p-1, 0x1.1a62633145c07p-55}};
/// The binary digits of 2/pi, after two words of zeros.
constexpr std::uint32_t twoOverPi[] = {
    0,          0,          0xa2f9836e, 0x4e441529, 0xfc2757d1, 0xf534ddc0, 0xdb629599, 0x3c439041,
    0xfe5163ab, 0xdebbc561, 0xb7246e3a, 0x424dd2e0, 0x06492eea, 0x09d1921c, 0xfe1deb1c, 0xb129a73e,
    0xe88235f5, 0x2ebb4484, 0xe99c7026, 0xb45f7e41, 0x3991d639, 0x835339f4, 0x9c845f8b, 0xbdf9283b,
    0x1ff897ff, 0xde05980f, 0xef2f118b, 0x5a0a6d1f, 0x6d367ecf, 0x27cb09b7, 0x4f463f66, 0x9e5fea2d,
    0x7527bac7, 0xebe5f17b, 0x3d0739f7, 0x8a5292ea, 0x6bfb5fb1, 0x1f8d5d08, 0x56033046, 0xfc7b6bab};

using Series = std::array<Wide, 16>;

/// 1/first!, 1/(first + step)!, and so on.
constexpr Series inverseFactorials(int first, int step) {
    Series series;
    Wide inverse{1};
    int reached = 0;
    for (int index = 0; index < int(series.size()); ++index) {
        while (reached < first + index * step) {
            inverse = inverse / Wide{double(++reached)};
        }
        series[index] = inverse;
    }
    return series;
}

constexpr Series expSeries = inverseFactorials(0, 1);
constexpr Series sineSeries = inverseFactorials(1, 2);
constexpr Series cosineSeries = inverseFactorials(0, 2);
constexpr Series inverseOdds = [] {
    Series series;
    for (int index = 0; index < int(series.size()); ++index) {
        series[index] = Wide{1} / Wide{2.0 * index + 1};
    }
    return series;
}();

/// Sums `terms` powers of `x`. Only the first `wideTerms` are large enough to need more than a double.
Wide evaluate(const Series& series, Wide x, int terms, int wideTerms) {
    Wide sum;
    for (int index = terms - 1; index >= 0; --index) {
        sum = index < wideTerms ? sum * x + series[index] : Wide{sum.high * x.high + series[index].high};
    }
    return sum;
}

struct Angle {
    unsigned quarterTurns = 0;
    Wide rest; ///< In radians, within an eighth of a turn of zero.
};

/// Multiplies by just those 192 digits of 2/pi that decide the place within a turn, so that even the largest
/// angle loses nothing. `radians` is finite and not negative.
Angle reduce(double radians) {
    if (radians <= halfPi.high / 2) {
        return {0, {radians}};
    }
    int exponent = 0;
    const auto digits = static_cast<std::uint64_t>(std::frexp(radians, &exponent) * 0x1p53);
    const int firstBit = exponent + 9;
    std::array<std::uint32_t, 6> product{};
    for (int half = 0; half < 2; ++half) {
        const std::uint64_t factor = std::uint32_t(digits >> 32 * half);
        std::uint64_t carry = 0;
        for (int word = 5; word >= half; --word) {
            const std::uint32_t* pair = &twoOverPi[firstBit / 32 + word];
            const auto window =
                std::uint32_t((std::uint64_t(pair[0]) << 32 | pair[1]) >> (32 - firstBit % 32));
            carry += factor * window + product[word - half];
            product[word - half] = std::uint32_t(carry);
            carry >>= 32;
        }
    }
    // The top two bits count quarter turns.
    const std::uint32_t quarterTurns = (product[0] + (1U << 29)) >> 30;
    double weight = 0x1p-30;
    Wide fraction{std::int32_t(product[0] - (quarterTurns << 30)) * weight};
    for (int word = 1; word < 5; ++word) {
        weight *= 0x1p-32;
        fraction = fraction + Wide{product[word] * weight};
    }
    return {quarterTurns, fraction * halfPi};
}

Wide sineOf(Angle angle) {
    const Wide x = -(angle.rest * angle.rest);
    const Wide value = angle.quarterTurns & 1 ? evaluate(cosineSeries, x, 11, 2)
                                              : angle.rest * evaluate(sineSeries, x, 10, 2);
    return angle.quarterTurns & 2 ? -value : value;
}

Wide cosineOf(Angle angle) {
    return sineOf({angle.quarterTurns + 1, angle.rest});
}

/// The angle whose tangent is `rise / run`, where 0 <= rise <= run.
Wide shallowAngle(double rise, double run) {
    if (rise == 0 || rise == run) {
        return quarterAngles[rise == 0 ? 0 : 4];
    }
    if (rise / run < 0x1p-60) {
        return {rise / run};
    }
    int exponent = 0;
    const Wide scaledRun{std::frexp(run, &exponent)};
    const Wide tangent = Wide{std::ldexp(rise, -exponent)} / scaledRun;
    const int quarters = static_cast<int>(std::floor(tangent.high * 4 + 0.5));
    const Wide known{quarters / 4.0};
    const Wide rest = (tangent + -known) / (Wide{1} + tangent * known);
    return quarterAngles[quarters] + rest * evaluate(inverseOdds, -(rest * rest), 11, 1);
}

bool hasFiniteLog(double number) {
    return number > 0 && number < infinity;
}

Wide wideLog(double number) {
    int exponent = 0;
    double nearOne = std::frexp(number, &exponent);
    if (nearOne * nearOne < 0.5) {
        nearOne *= 2;
        --exponent;
    }
    // log x = 2 (s + s^3/3 + s^5/5 + ...), where s = (x - 1) / (x + 1).
    const Wide s = Wide{nearOne - 1} / exactSum(nearOne, 1);
    return logOfTwo * Wide{double(exponent)} + (s + s) * evaluate(inverseOdds, s * s, 15, 3);
}

/// Past this, either way, a power of e is infinite or zero.
constexpr double exponentLimit = 750;

double wideExp(Wide exponent) {
    const double doublings = std::floor(exponent.high / logOfTwo.high + 0.5);
    const Wide rest = exponent + -(logOfTwo * Wide{doublings});
    return std::ldexp(evaluate(expSeries, rest, 16, 4).high, static_cast<int>(doublings));
}

double withSignOf(double source, double value) {
    return std::signbit(source) ? -value : value;
}

} // namespace

double sin(double radians) {
    // Box2D asks for this several times a tick for each upright body.
    if (radians == 0) {
        return radians;
    }
    return std::isfinite(radians) ? withSignOf(radians, sineOf(reduce(std::abs(radians))).high) : notANumber;
}

double cos(double radians) {
    if (radians == 0) {
        return 1;
    }
    return std::isfinite(radians) ? cosineOf(reduce(std::abs(radians))).high : notANumber;
}

double tan(double radians) {
    if (!std::isfinite(radians)) {
        return notANumber;
    }
    const Angle angle = reduce(std::abs(radians));
    return withSignOf(radians, (sineOf(angle) / cosineOf(angle)).high);
}

double asin(double sine) {
    return atan2(sine, std::sqrt((exactSum(1, -sine) * exactSum(1, sine)).high));
}

double acos(double cosine) {
    return atan2(std::sqrt((exactSum(1, -cosine) * exactSum(1, cosine)).high), cosine);
}

double atan(double tangent) {
    return atan2(tangent, 1);
}

double atan2(double y, double x) {
    if (std::isnan(x) || std::isnan(y)) {
        return notANumber;
    }
    const double rise = std::abs(y);
    const double run = std::abs(x);
    const Wide angle = rise > run ? halfPi + -shallowAngle(run, rise) : shallowAngle(rise, run);
    return withSignOf(y, (std::signbit(x) ? halfPi + halfPi + -angle : angle).high);
}

double exp(double exponent) {
    return std::isnan(exponent) ? notANumber : wideExp({std::clamp(exponent, -exponentLimit, exponentLimit)});
}

double log(double number) {
    if (hasFiniteLog(number)) {
        return wideLog(number).high;
    }
    return number == 0 ? -infinity : number == infinity ? infinity : notANumber;
}

double log(double number, double base) {
    const bool ordinary = hasFiniteLog(number) && hasFiniteLog(base) && base != 1;
    return ordinary ? (wideLog(number) / wideLog(base)).high : log(number) / log(base);
}

double pow(double base, double exponent) {
    if (exponent == 0 || base == 1) {
        return 1;
    }
    const bool whole = std::floor(exponent) == exponent;
    if (std::isnan(base) || std::isnan(exponent) || (hasFiniteLog(-base) && !whole)) {
        return notANumber;
    }
    const double size = std::abs(base);
    double result = 1;
    if (size != 1) {
        const Wide logarithm = hasFiniteLog(size) ? wideLog(size) : Wide{log(size)};
        const double estimate = logarithm.high * exponent;
        result = std::abs(estimate) < exponentLimit ? wideExp(logarithm * Wide{exponent}) : exp(estimate);
    }
    const bool odd = whole && std::floor(exponent / 2) != exponent / 2;
    return odd ? withSignOf(base, result) : result;
}

} // namespace retake::portable

// A definition must repeat what the C library declares.
#ifdef __GLIBC__
#define AS_IN_LIBC noexcept
#else
#define AS_IN_LIBC
#endif

extern "C" {

float sinf(float radians) AS_IN_LIBC {
    return static_cast<float>(retake::portable::sin(radians));
}

float cosf(float radians) AS_IN_LIBC {
    return static_cast<float>(retake::portable::cos(radians));
}

// Compilers turn a sinf and a cosf of one angle into this.
void sincosf(float radians, float* sine, float* cosine) AS_IN_LIBC {
    *sine = static_cast<float>(retake::portable::sin(radians));
    *cosine = static_cast<float>(retake::portable::cos(radians));
}
}
