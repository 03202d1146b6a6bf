#include "figure/pane_facts.hpp"

#include "pipeline/render.hpp"

namespace rl {

std::vector<PaneFacts> work_out(const Document& document, std::optional<std::size_t> face,
                                int threads) {
    std::vector<PaneFacts> panes;
    for (const Pane& pane : document.panes) {
        PaneFacts& facts = panes.emplace_back(PaneFacts{pane.spec});
        facts.frame = std::make_shared<const Frame>(render(document.scene, pane.spec, {}, threads));
        facts.lens = pane.lens;
        if (pane.lens == Lens::picture) continue;
        facts.seen = std::make_shared<const LensImage>(
            look_through(pane.lens, document.scene, pane.spec, *facts.frame, face));
    }
    if (!document.reference) return panes;
    const PaneFacts& reference = panes[*document.reference];
    for (PaneFacts& facts : panes) {
        if (&facts == &reference) continue;
        facts.difference = std::make_shared<const Difference>(
            compare(*reference.frame, *facts.frame, tolerance_between(reference.spec, facts.spec)));
    }
    return panes;
}

}  // namespace rl
