#include "physics/fields.hpp"

namespace slosh {

AnyField::AnyField(FieldRegistry& registry) : registry_(registry) {
  registry_.fields_.push_back(this);
}

AnyField::~AnyField() { std::erase(registry_.fields_, this); }

void FieldRegistry::reserve(std::uint32_t count, std::uint32_t kept) {
  if (count <= capacity_) return;
  // Whole slices, so that junk lanes never write the ghost.
  const std::uint32_t capacity = divide_up(count, widest_slice) * widest_slice;
  for (AnyField* field : fields_) field->grow(capacity, kept);
  capacity_ = capacity;
}

void FieldRegistry::permute(const Range& range, In<std::uint32_t> order) {
  for (AnyField* field : fields_) field->permute(range, order);
}

void FieldRegistry::commit() {
  for (AnyField* field : fields_) field->commit();
}

void FieldRegistry::roll_back() {
  for (AnyField* field : fields_) field->roll_back();
}

}  // namespace slosh
