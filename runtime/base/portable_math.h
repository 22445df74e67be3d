#pragma once

// The C library's versions of these differ in their last bit between platforms, and even between CPUs. These
// use only operations that IEEE 754 defines exactly, so they give the same bits everywhere; takes pin them.
// Each is within two units in the last place, and treats zeros, infinities and not-a-number as C does.
//
// Linking this library also replaces the C library's sinf, cosf and sincosf, which Box2D calls.
namespace retake::portable {

double sin(double radians);
double cos(double radians);
double tan(double radians);
double asin(double sine);
double acos(double cosine);
double atan(double tangent);
double atan2(double y, double x);

double exp(double exponent);
double log(double number);
/// Whole when `number` is a whole power of `base`.
double log(double number, double base);
/// Exact whenever a double can hold the result.
double pow(double base, double exponent);

} // namespace retake::portable
