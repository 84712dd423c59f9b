#pragma once

#include <span>
#include <string>
#include <vector>

#include "scenes/scene.hpp"

namespace woodward {

/// The rows of a scene's outline. They are listed once after a change, so that a frame pays only for those in sight.
class SceneTree {
public:
    enum class Listing : uint8_t { Nodes, Lights, Materials };
    struct Row {
        uint32_t index = 0;  ///< Of a node, a light or a material.
        uint32_t depth = 0;
        bool hasChildren = false;
    };

    /// Nodes are a tree, unless there is a word to look for in their names. Open nodes stay open.
    void list(const Scene& scene, Listing listing, const std::string& word);
    [[nodiscard]] std::span<const Row> rows() const { return rows_; }
    [[nodiscard]] std::optional<size_t> rowOf(uint32_t index) const;

    // These take effect with the next list().
    [[nodiscard]] bool isOpen(uint32_t node) const { return open_[node]; }
    void toggle(uint32_t node) { open_[node].flip(); }
    /// Opens all that is above a node.
    void reveal(const Scene& scene, uint32_t node);

private:
    void listOpenNodes(const Scene& scene);

    std::vector<bool> open_;
    std::vector<Row> rows_;
};

/// What a thing is shown as. One with no name goes by that of its mesh or node, or by its index.
std::string rowName(const Scene& scene, SceneTree::Listing listing, uint32_t index);

}  // namespace woodward
