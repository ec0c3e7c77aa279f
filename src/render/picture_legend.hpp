#pragma once

#include "render/image.hpp"
#include "render/view.hpp"

namespace slosh {

/// Explains a picture of `view` in its top left corner: a colour bar or swatches if anything is
/// coloured, and a key if there are arrows. A picture that the legend would mostly cover is left as
/// it is. It needs no GL context.
void stamp_legend(Image& picture, const Scene& scene, const View& view);

}  // namespace slosh
