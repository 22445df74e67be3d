#pragma once

#include "editor/core/qt_types.h"
#include "editor/host/catalog.h"
#include "editor/host/options.h"
#include "editor/host/plugin_call.h"
#include "editor/sdk/plugin.h"
#include "runtime/base/phrase.h"
#include "runtime/base/text.h"

namespace retake {

/// The editor's side of what all jobs have. No exception passes from it into a plugin.
template <class Job>
class HostedJob : public Job {
public:
    HostedJob(const PluginOffer& offer, const PluginCall& call)
        : offer_(offer),
          call_(call),
          options_(toVariant(withDefaults(offer.options, call.options)).toMap()) {}

    QString id() const override { return offer_.id; }
    QVariantMap options() const override { return options_; }
    void remark(const QString& text) override { remarks.push_back(fromQt(text)); }

    bool progress(double share) override {
        if (!call_.progress(share > 0 ? std::min(share, 1.0) : 0.0)) {
            fail("cancelled", {}, 0);
        }
        return !failure_;
    }

    void fail(const QString& cause, const QString& file, int line) override {
        if (!failure_) {
            failure_ = {fromQt(file), line, fromQt(cause)};
        }
    }

    /// Throws a Failure when the plugin cannot be loaded or fails.
    template <class Interface>
    void run(void (Interface::*work)(Job&)) {
        Interface* plugin = qobject_cast<Interface*>(&pluginObject(offer_));
        try {
            (plugin->*work)(*this);
        } catch (const std::exception& exception) {
            blame(phrase("threw an exception: %1", exception.what()));
        } catch (...) {
            blame(phrase("threw an exception"));
        }
        if (failure_) {
            throw Failure(*failure_);
        }
    }

    /// What the plugin did wrong, as a sentence about it.
    Diagnostic faultOf(const std::string& deed) const {
        return {"", 0,
                phrase("the %1 %2 %3", fromQt(nounOf(offer_.role)), inQuotes(fromQt(offer_.title)), deed)};
    }

    std::vector<std::string> remarks;

protected:
    void blame(const std::string& deed) { fail(toQt(faultOf(deed).message), {}, 0); }

    /// Fails the job unless a file of this name stays inside the folder that it is written to.
    bool accepts(const QString& path) {
        const std::string fault = assetNameFault(fromQt(path));
        if (!fault.empty()) {
            blame(phrase("made a file called %1, but %2", inQuotes(fromQt(path)), fault));
        }
        return fault.empty();
    }

    /// Why `read` could not give the bytes, or nothing.
    static QString attempt(QByteArray& bytes, const std::function<std::string()>& read) {
        try {
            bytes = QByteArray::fromStdString(read());
            return {};
        } catch (const Failure& failure) {
            return toQt(failure.diagnostic.message);
        } catch (const std::bad_alloc&) {
            return phrase("needs more memory than there is");
        }
    }

private:
    const PluginOffer& offer_;
    const PluginCall& call_;
    QVariantMap options_;
    std::optional<Diagnostic> failure_;
};

} // namespace retake
