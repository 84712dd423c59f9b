#pragma once

#include "app/viewer/controls.hpp"

namespace woodward {

/// Everything that is drawn over the picture: the panel and notices.
class Overlay {
public:
    void draw(Workspace& workspace, Controls& controls, double now);

    /// When it next changes by itself, which may be at infinity.
    [[nodiscard]] double nextChange() const;

private:
    void drawPanel(Workspace& workspace, Controls& controls);
    void drawNotice(Workspace& workspace, double now);

    std::optional<Notice> notice_;
    double noticeEnd_ = 0;
};

}  // namespace woodward
