#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <map>
#include <span>
#include <string_view>
#include <vector>

#include "compute/buffer.hpp"
#include "compute/primitive_passes.hpp"

namespace slosh {

class FieldRegistry;

/// Something that every particle carries from step to step. It is zero for a new particle.
class AnyField {
 public:
  AnyField(FieldRegistry& registry, std::string_view name);
  AnyField(const AnyField&) = delete;
  AnyField& operator=(const AnyField&) = delete;
  virtual ~AnyField();

 protected:
  friend class FieldRegistry;
  virtual Out<std::byte> bytes(std::uint32_t first, std::uint32_t count) const = 0;
  virtual void grow(std::uint32_t capacity) = 0;
  /// The values are those of `pass` once it has run.
  virtual void join(Permute& pass) = 0;
  virtual void commit() = 0;
  virtual void roll_back() = 0;

  FieldRegistry& registry_;
  std::string_view name_;
};

/// Every field's values on the host, by name.
class FieldSnapshot {
 public:
  template <class T>
  std::vector<T> get(std::string_view name) const {
    const std::vector<std::byte>& bytes = fields_.at(name);
    std::vector<T> values(bytes.size() / sizeof(T));
    std::ranges::copy(bytes, std::as_writable_bytes(std::span(values)).begin());
    return values;
  }
  bool operator==(const FieldSnapshot&) const = default;

 private:
  friend class FieldRegistry;
  std::map<std::string_view, std::vector<std::byte>> fields_;
};

/// The fields that exist at the moment. Emission, sorting, removal, rollback and export reach them
/// all.
class FieldRegistry {
 public:
  explicit FieldRegistry(Executor& executor) : executor_(executor) {}

  Executor& executor() const { return executor_; }
  /// Also the index of the ghost, a particle far from all others that pads neighbour lists.
  std::uint32_t capacity() const { return capacity_; }

  /// Makes room for `capacity` particles, a multiple of `widest_slice` so that junk lanes never
  /// write the ghost. If memory runs out, nothing has changed.
  void reserve(std::uint32_t capacity);
  /// Readies slots for new particles. Sort and commit afterwards.
  void clear(std::uint32_t first, std::uint32_t count);
  FieldSnapshot download(std::uint32_t count) const;

  /// Reorders every field, dropping the particles that `order` leaves out.
  void permute(const Range& range, In<std::uint32_t> order);
  /// Saves the state from before the last `permute`. It is the same fluid in another order, so a
  /// step gets its restore point without a copy.
  void commit();
  /// Returns to the saved state. Sort and commit afterwards.
  void roll_back();

 private:
  friend class AnyField;
  Executor& executor_;
  std::uint32_t capacity_ = 0;
  std::vector<AnyField*> fields_;
};

template <class T>
class Field final : public AnyField {
 public:
  Field(FieldRegistry& registry, std::string_view name, const T& ghost = {})
      : AnyField(registry, name),
        ghost_(ghost),
        current_(registry.executor()),
        spare_(registry.executor()),
        saved_(registry.executor()) {
    grow(registry.capacity());
  }

  void upload(std::span<const T> values, std::uint32_t first) { current_.upload(values, first); }
  void fill(std::uint32_t first, std::uint32_t count, T value) {
    registry_.executor().for_each({count}, SetValues{current_.span().part(first, count), value});
  }
  operator Out<T>() const { return up_to_ghost(current_); }
  operator In<T>() const { return up_to_ghost(current_); }
  /// Free to use between sorts. It has the same ghost.
  Out<T> scratch() const { return up_to_ghost(spare_); }
  /// Exchanges the values with those in `scratch`.
  void take_scratch() { current_.swap(spare_); }

 private:
  Out<T> up_to_ghost(const Buffer<T>& buffer) const {
    return buffer.span().part(0, registry_.capacity() + 1);
  }
  Out<std::byte> bytes(std::uint32_t first, std::uint32_t count) const override {
    return {reinterpret_cast<std::byte*>(current_.span().address() + first), count * sizeof(T)};
  }
  void grow(std::uint32_t capacity) override {
    for (Buffer<T>* buffer : {&current_, &spare_, &saved_}) {
      buffer->grow(capacity + 1);
      buffer->upload({&ghost_, 1}, capacity);
    }
  }
  void join(Permute& pass) override {
    pass.add<T>(current_, spare_);
    take_scratch();
  }
  void commit() override { saved_.swap(spare_); }
  void roll_back() override { current_.swap(saved_); }

  T ghost_;
  Buffer<T> current_;
  Buffer<T> spare_;
  Buffer<T> saved_;
};

}  // namespace slosh
