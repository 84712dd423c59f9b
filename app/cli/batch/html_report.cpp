#include "app/cli/batch/html_report.hpp"

#include "scenes/error.hpp"
#include "scenes/image/appearance.hpp"

namespace woodward {
namespace {

constexpr size_t mostDetailedBytes = size_t(128) << 20;

constexpr std::string_view pageStart = R"(<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<link rel="icon" href="data:,">
<title>Woodward report</title>
<style>
body { display: flex; flex-wrap: wrap; gap: 12px; margin: 24px; background: #17181c; color: #e4e5e9; font: 15px system-ui, sans-serif }
header { order: -3; width: 100% }
h1, h2 { margin: 0; overflow-wrap: anywhere } h2 { font-size: 1em }
p, figcaption { margin: 6px 0; color: #a9adb8; font-size: .87em; overflow-wrap: anywhere }
section { box-sizing: border-box; width: 100%; padding: 12px; border-radius: 6px; background: #23252b; border-left: 4px solid var(--status) }
h2 b { color: var(--status) }
.failed { order: -2; --status: #ff7070 } .error { order: -2; --status: #ffb454 } .updated { order: -1; --status: #70b8ff }
.passed { width: 220px; --status: #62d08a }
figure { display: flex; flex-wrap: wrap; gap: 12px; margin: 10px 0 0 } figure > div { flex: 1 1 320px; max-width: 960px }
img { display: block; max-width: 100%; background: repeating-conic-gradient(#666 0 25%, #888 0 50%) 0 0 / 16px 16px }
figure img { width: 100%; image-rendering: pixelated }
figcaption { display: flex; justify-content: space-between }
.slider { position: relative; --at: 50% }
.slider > * + *, .slider::after { position: absolute; inset: 0; height: 100%; object-fit: contain }
.slider img + img { clip-path: inset(0 0 0 var(--at)) }
.slider::after { content: ""; left: var(--at); width: 2px; background: #fff; box-shadow: 0 0 2px #000; pointer-events: none }
.slider input { width: 100%; margin: 0; opacity: 0; cursor: ew-resize }
.slider:focus-within { outline: 2px solid #70b8ff }
</style>
<script>addEventListener("input", ({target}) => target.parentNode.style.setProperty("--at", target.value + "%"))</script>
<body>
)";

std::string base64(std::span<const uint8_t> bytes) {
    constexpr std::string_view digits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    std::string text;
    for (size_t first = 0; first < bytes.size(); first += 3) {
        const size_t count = std::min<size_t>(bytes.size() - first, 3);
        uint32_t bits = 0;
        for (size_t i = 0; i < count; ++i) bits |= bytes[first + i] << (16 - 8 * i);
        for (size_t i = 0; i < 4; ++i) text += i <= count ? digits[bits >> (18 - 6 * i) & 63] : '=';
    }
    return text;
}

std::string imageTag(const ByteImage& image, ImageFormat format) {
    return fmt::format(R"(<img alt="" src="data:image/{};base64,{}">)", format == ImageFormat::Png ? "png" : "jpeg",
                       base64(encodeImage(image, format)));
}

std::string thumbnail(const ByteImage& image) {
    constexpr int mostSide = 192;
    const int step = (std::max(image.width, image.height) + mostSide - 1) / mostSide;
    ByteImage small(std::max(image.width / step, 1), std::max(image.height / step, 1));
    for (int y = 0; y < small.height; ++y) {
        for (int x = 0; x < small.width * 4; ++x) {
            int sum = 0;
            for (int i = 0; i < step * step; ++i) {
                sum += image.at(std::min(x / 4 * step + i % step, image.width - 1),
                                std::min(y * step + i / step, image.height - 1), x % 4);
            }
            small.at(x / 4, y, x % 4) = uint8_t(sum / (step * step));
        }
    }
    return imageTag(small, ImageFormat::Jpeg);
}

ByteImage shown(const Picture& picture) {
    return Appearance(picture, picture).displayed(picture);
}

}  // namespace

HtmlReport::HtmlReport(const std::filesystem::path& file) : file_(file) {}

std::string HtmlReport::detailed(const ByteImage& image) {
    if (detailedBytes_ > mostDetailedBytes) return thumbnail(image);
    std::string tag = imageTag(image, ImageFormat::Png);
    detailedBytes_ += tag.size();
    return tag;
}

std::string HtmlReport::sliderOf(const GoldenCheck& check) {
    const std::optional<Picture>& golden = check.result.golden;
    if (!golden) {
        return fmt::format("<figure><div>{}<figcaption>Actual</figcaption></div></figure>",
                           detailed(shown(check.picture)));
    }
    const Appearance look(*golden, check.picture);
    return fmt::format(
        R"(<figure><div><div class="slider">{}{}<input type="range" step="0.5" aria-label="Expected or actual"></div>)"
        "<figcaption><span>Expected</span><span>Actual</span></figcaption></div>"
        "<div>{}<figcaption>Difference (FLIP)</figcaption></div></figure>",
        detailed(look.displayed(*golden)), detailed(look.displayed(check.picture)),
        detailed(heatMap(*golden, check.result.comparison)));
}

std::string HtmlReport::figuresOf(const Delivered& delivered) {
    if (delivered.checks.empty()) return delivered.first ? thumbnail(shown(*delivered.first)) : "";
    std::string figures;
    for (const GoldenCheck& check : delivered.checks) {
        figures += check.result.verdict == Verdict::Passed ? thumbnail(shown(check.picture)) : sliderOf(check);
    }
    return figures;
}

void HtmlReport::write(std::string_view markup) {
    try {
        if (!std::exchange(started_, true)) file_.writeText(pageStart);
        if (!failure_) file_.writeText(markup);
    } catch (const InputError&) {
        failure_ = std::current_exception();
    }
}

void HtmlReport::add(const JobResult& result, const std::string& figures) {
    std::string markup =
        fmt::format(R"(<section class="{0}"><h2><b>{0}</b> {1}</h2>)", result.word(), markupText(result.name));
    for (const std::string& line : result.lines) markup += "<p>" + markupText(line) + "</p>";
    write(markup + figures + "</section>\n");
}

void HtmlReport::finish(const std::string& suite, const std::string& device, const std::vector<JobResult>& results) {
    write(fmt::format("<header><h1>{}</h1><p>{} &middot; Woodward {} &middot; {}</p></header>\n</html>\n",
                      tally(results), markupText(suite), WOODWARD_VERSION, markupText(device)));
    if (failure_) std::rethrow_exception(failure_);
    file_.commit();
}

}  // namespace woodward
