#include "ui/pane_work.hpp"

#include "pipeline/render.hpp"

namespace rl {

PaneWork::PaneWork(Workers& workers)
    : drawing(workers,
              [](const DrawRequest& request, const std::stop_token& stop) {
                  return render(request.scene, request.spec, stop);
              }),
      difference(workers, [](const CompareRequest& request, const std::stop_token& /*stop*/) {
          return compare(request.reference->output, request.other->output);
      }) {}

const Difference* PaneWork::current_difference() const {
    const auto& result = difference.result();
    return result && result->input.other == drawing.result() ? &result->output : nullptr;
}

bool PaneWork::busy() const {
    return drawing.busy() || difference.busy();
}

void update_pane_work(std::deque<PaneWork>& work, const Document& document, const Scene& scene) {
    for (std::size_t i = 0; i < work.size(); ++i) {
        work[i].drawing.want(i < document.panes.size()
                                 ? std::optional(DrawRequest{scene, document.panes[i].spec})
                                 : std::nullopt);
    }
    for (PaneWork& pane : work) pane.drawing.wait();

    const Drawing reference =
        document.reference ? work[*document.reference].drawing.result() : nullptr;
    for (PaneWork& pane : work) {
        const Drawing& own = pane.drawing.result();
        const bool comparable =
            reference && own && own != reference && own->input.scene == reference->input.scene;
        pane.difference.want(comparable ? std::optional(CompareRequest{reference, own})
                                        : std::nullopt);
    }
    for (PaneWork& pane : work) pane.difference.wait();
}

}  // namespace rl
