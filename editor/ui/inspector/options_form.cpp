#include "editor/ui/inspector/options_form.h"

namespace retake {

void OptionsForm::setOptions(const Schema& schema, Record values) {
    values_ = std::make_shared<Record>(std::move(values));
    // The source keeps its schema alive for as long as there are rows.
    const Ptr<Schema> kept = share(Schema(schema));
    setSource({kept.get(), [kept, own = values_](const Project&) { return std::vector<FormSubject>{{*own}}; },
               [own = values_](const Project& project, const RecordChange& change) {
                   *own = change(0, *own);
                   return project;
               }});
    setHidden(schema.fields.empty());
}

} // namespace retake
