#pragma once

#include <array>
#include <cstdint>
#include <memory>

namespace retake {

template <class T>
using Ptr = std::shared_ptr<const T>;

template <class T>
Ptr<T> share(T value) {
    return std::make_shared<const T>(std::move(value));
}

/// An immutable map from `KeyBits`-bit keys to shared values, held as a 16-way trie. A change copies only the
/// nodes above it, and comparing two maps skips every node that they share. Keys are visited in order.
template <class T, int KeyBits>
class PersistentMap {
    static_assert(KeyBits % 4 == 0);

public:
    using Key = std::uint64_t;

    std::size_t size() const { return size_; }
    bool empty() const { return size_ == 0; }
    bool sharesAllWith(const PersistentMap& other) const { return root_ == other.root_; }

    const T* find(Key key) const {
        const Leaf* leaf = findLeaf(key);
        return leaf ? leaf->value.get() : nullptr;
    }

    Ptr<T> get(Key key) const {
        const Leaf* leaf = findLeaf(key);
        return leaf ? leaf->value : nullptr;
    }

    /// A null value removes the key.
    [[nodiscard]] PersistentMap with(Key key, Ptr<T> value) const {
        const T* old = find(key);
        if (old == value.get()) {
            return *this;
        }
        PersistentMap next;
        next.size_ = size_ - (old ? 1 : 0) + (value ? 1 : 0);
        next.root_ = assign(root_, KeyBits - 4, key, std::move(value));
        return next;
    }

    /// Calls `visit(key, const Ptr<T>&)`.
    template <class Visit>
    void forEach(Visit&& visit) const {
        walk(root_.get(), visit);
    }

    /// Calls `visit(key, const Ptr<T>& before, const Ptr<T>& after)` wherever the two point to different
    /// values.
    template <class Visit>
    static void forEachDifference(const PersistentMap& before, const PersistentMap& after, Visit&& visit) {
        compare(before.root_.get(), after.root_.get(), KeyBits - 4, visit);
    }

private:
    struct Node {
        bool isLeaf;
    };

    // A leaf sits at the shallowest depth where its key is alone.
    struct Leaf : Node {
        Key key;
        Ptr<T> value;
    };

    struct Branch : Node {
        std::array<Ptr<Node>, 16> children;
    };

    static const Leaf* asLeaf(const Node* node) {
        return node && node->isLeaf ? static_cast<const Leaf*>(node) : nullptr;
    }

    static const Node* child(const Node* node, int shift, Key index) {
        if (const Leaf* leaf = asLeaf(node)) {
            return (leaf->key >> shift & 15) == index ? node : nullptr;
        }
        return node ? static_cast<const Branch*>(node)->children[index].get() : nullptr;
    }

    const Leaf* findLeaf(Key key) const {
        const Node* node = root_.get();
        for (int shift = KeyBits - 4; node && !node->isLeaf; shift -= 4) {
            node = static_cast<const Branch*>(node)->children[key >> shift & 15].get();
        }
        const Leaf* leaf = asLeaf(node);
        return leaf && leaf->key == key ? leaf : nullptr;
    }

    static Ptr<Node> assign(const Ptr<Node>& node, int shift, Key key, Ptr<T> value) {
        const Leaf* leaf = asLeaf(node.get());
        if (!node || (leaf && leaf->key == key)) {
            return value ? share(Leaf{{true}, key, std::move(value)}) : nullptr;
        }
        auto branch =
            leaf ? std::make_shared<Branch>() : std::make_shared<Branch>(static_cast<const Branch&>(*node));
        if (leaf) {
            branch->children[leaf->key >> shift & 15] = node;
        }
        const bool removing = !value;
        Ptr<Node>& slot = branch->children[key >> shift & 15];
        slot = assign(slot, shift - 4, key, std::move(value));
        return removing ? collapsed(std::move(branch)) : Ptr<Node>(std::move(branch));
    }

    static Ptr<Node> collapsed(Ptr<Branch> branch) {
        Ptr<Node> only;
        for (const Ptr<Node>& node : branch->children) {
            if (node && (only || !node->isLeaf)) {
                return branch;
            }
            only = node ? node : only;
        }
        return only;
    }

    template <class Visit>
    static void walk(const Node* node, Visit& visit) {
        if (const Leaf* leaf = asLeaf(node)) {
            visit(leaf->key, leaf->value);
        } else if (node) {
            for (const Ptr<Node>& next : static_cast<const Branch*>(node)->children) {
                walk(next.get(), visit);
            }
        }
    }

    template <class Visit>
    static void compare(const Node* before, const Node* after, int shift, Visit& visit) {
        if (before == after) {
            return;
        }
        const Leaf* old = asLeaf(before);
        const Leaf* now = asLeaf(after);
        if (old && now && old->key == now->key) {
            if (old->value != now->value) {
                visit(old->key, old->value, now->value);
            }
        } else if (old && !after) {
            visit(old->key, old->value, Ptr<T>());
        } else if (now && !before) {
            visit(now->key, Ptr<T>(), now->value);
        } else {
            for (Key index = 0; index < 16; ++index) {
                compare(child(before, shift, index), child(after, shift, index), shift - 4, visit);
            }
        }
    }

    Ptr<Node> root_;
    std::size_t size_ = 0;
};

} // namespace retake
