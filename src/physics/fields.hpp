#pragma once

#include <cstdint>
#include <vector>

#include "compute/buffer.hpp"
#include "compute/primitive_passes.hpp"

namespace slosh {

class FieldRegistry;

/// Something that every particle carries from step to step.
class AnyField {
 public:
  explicit AnyField(FieldRegistry& registry);
  AnyField(const AnyField&) = delete;
  AnyField& operator=(const AnyField&) = delete;
  virtual ~AnyField();

 protected:
  friend class FieldRegistry;
  virtual void grow(std::uint32_t capacity, std::uint32_t kept) = 0;
  virtual void permute(const Range& range, In<std::uint32_t> order) = 0;
  virtual void commit() = 0;
  virtual void roll_back() = 0;

  FieldRegistry& registry_;
};

/// The fields that exist at the moment. Sorting, removal, growth and rollback reach them all.
class FieldRegistry {
 public:
  explicit FieldRegistry(Executor& executor) : executor_(executor) {}

  Executor& executor() const { return executor_; }
  /// Also the index of the ghost, a particle far from all others that pads neighbour lists.
  std::uint32_t capacity() const { return capacity_; }

  /// Makes room for `count` particles and keeps the first `kept`. Sort and commit afterwards.
  void reserve(std::uint32_t count, std::uint32_t kept);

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
  explicit Field(FieldRegistry& registry, const T& ghost = {})
      : AnyField(registry),
        ghost_(ghost),
        current_(registry.executor()),
        spare_(registry.executor()),
        saved_(registry.executor()) {
    grow(registry.capacity(), 0);
  }

  Buffer<T>& buffer() { return current_; }
  operator Out<T>() const { return current_; }
  operator In<T>() const { return current_; }
  /// Free to use between sorts. It has the same ghost.
  Out<T> scratch() const { return spare_; }

 private:
  void grow(std::uint32_t capacity, std::uint32_t kept) override {
    for (Buffer<T>* buffer : {&current_, &spare_, &saved_}) {
      buffer->grow(capacity + 1, kept);
      buffer->upload({&ghost_, 1}, capacity);
    }
  }
  void permute(const Range& range, In<std::uint32_t> order) override {
    registry_.executor().for_each(range, Permute<T>{order, current_, spare_});
    current_.swap(spare_);
  }
  void commit() override { saved_.swap(spare_); }
  void roll_back() override { current_.swap(saved_); }

  T ghost_;
  Buffer<T> current_;
  Buffer<T> spare_;
  Buffer<T> saved_;
};

}  // namespace slosh
