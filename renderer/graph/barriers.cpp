#include "renderer/graph/barriers.hpp"

namespace woodward {
namespace {

GLbitfield barrierFor(Use use) {
    switch (use) {
        case Use::Constants:
        case Use::ReadUniforms: return GL_UNIFORM_BARRIER_BIT;
        case Use::Sample: return GL_TEXTURE_FETCH_BARRIER_BIT;
        case Use::WriteImage: return GL_SHADER_IMAGE_ACCESS_BARRIER_BIT;
        case Use::ReadStorage:
        case Use::WriteStorage: return GL_SHADER_STORAGE_BARRIER_BIT;
        case Use::Commands: return GL_COMMAND_BARRIER_BIT;
        case Use::Indices: return GL_ELEMENT_ARRAY_BARRIER_BIT;
        case Use::CopyFrom:
        case Use::CopyTo: return GL_BUFFER_UPDATE_BARRIER_BIT | GL_TEXTURE_UPDATE_BARRIER_BIT;
        default: return GL_FRAMEBUFFER_BARRIER_BIT;
    }
}

bool stores(Use use) {
    return use == Use::WriteImage || use == Use::WriteStorage;
}

}  // namespace

GLbitfield BarrierTracker::before(const std::vector<Touch>& pass) {
    GLbitfield barrier = 0;
    for (const auto& [object, use] : pass) {
        const Debt& debt = debts_[object];
        barrier |= (stores(use) ? debt.beforeStore : debt.beforeAnyUse) & barrierFor(use);
    }
    for (auto& [object, debt] : debts_) {
        debt.beforeAnyUse &= ~barrier;
        debt.beforeStore &= ~barrier;
    }
    for (const auto& [object, use] : pass) {
        debts_[object].beforeStore = GL_ALL_BARRIER_BITS;
        if (stores(use)) debts_[object].beforeAnyUse = GL_ALL_BARRIER_BITS;
    }
    return barrier;
}

}  // namespace woodward
