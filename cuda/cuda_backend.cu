#include <new>
#include <string>

#include "compute/buffer.hpp"
#include "cuda/graphics_link.cuh"
#include "cuda/kernels.cuh"
#include "cuda/scan.cuh"
#include "cuda/stage_clock.cuh"
#include "physics/all_passes.hpp"

namespace slosh {
namespace {

/// The GPU's name. Throws, with the reason and the remedy, unless it can run this build's kernels.
std::string usable_device() {
  const std::string toolkit = std::to_string(CUDART_VERSION / 1000);
  cudaDeviceProp device{};
  cudaError_t status = cudaGetDeviceProperties(&device, 0);
  if (status != cudaSuccess) {
    cudaGetLastError();
    throw std::runtime_error("CUDA says: " + std::string(cudaGetErrorString(status)) +
                             ". Check that nvidia-smi shows a GPU, and CUDA " + toolkit +
                             " or later.");
  }
  cudaFuncAttributes attributes{};
  status = cudaFuncGetAttributes(&attributes, for_each_kernel<3, CountKeys>);
  if (status == cudaErrorNoKernelImageForDevice || status == cudaErrorInvalidDeviceFunction ||
      status == cudaErrorUnsupportedPtxVersion) {
    cudaGetLastError();
    throw std::runtime_error(std::string(device.name) +
                             " cannot run this build: " + cudaGetErrorString(status) +
                             ". Update the driver, or build with -DCMAKE_CUDA_ARCHITECTURES=" +
                             std::to_string(10 * device.major + device.minor) +
                             " and a CUDA Toolkit that supports the card.");
  }
  check(status, "start on a GPU that may be full or busy");
  return device.name;
}

class CudaExecutor final : public Executor {
 public:
  template <class Passes>
  CudaExecutor(std::string device, Passes passes) {
    traits_ = {.device = std::move(device), .on_gpu = true};
    offer<CudaExecutor>(passes);
  }

  template <int Dimensions, class Pass>
  void run(const Pass& pass, const Range& range) {
    const std::uint32_t blocks = divide_up(range.bound, chunk_size);
    if constexpr (Reducing<Pass>) {
      using Partial = typename Pass::template Sums<float>;
      auto* partials = static_cast<Partial*>(scratch(blocks * sizeof(Partial)));
      if (blocks > 0) {
        reduce_kernel<Dimensions><<<blocks, chunk_size, 0, stream()>>>(pass, range, partials);
      }
      finish_kernel<<<1, chunk_size, 0, stream()>>>(pass, partials, blocks);
    } else if (blocks > 0) {
      for_each_kernel<Dimensions><<<blocks, chunk_size, 0, stream()>>>(pass, range);
    }
    check(cudaGetLastError(), "launch a pass");
  }

  void scan(Out<std::uint32_t> values) override {
    const auto count = static_cast<int>(values.size());
    std::size_t bytes = 0;
    exclusive_sum(nullptr, bytes, values.address(), count, stream());
    exclusive_sum(scratch(bytes), bytes, values.address(), count, stream());
  }

  std::size_t available_memory() const override {
    std::size_t free = 0;
    std::size_t total = 0;
    check(cudaMemGetInfo(&free, &total), "measure free memory");
    return free;
  }

  void zero(void* memory, std::size_t bytes) override {
    if (bytes > 0) check(cudaMemsetAsync(memory, 0, bytes, stream()), "clear memory");
  }
  void copy(void* target, const void* source, std::size_t bytes) override {
    check(cudaMemcpyAsync(target, source, bytes, cudaMemcpyDeviceToDevice, stream()), "copy");
  }
  /// The driver has staged pageable memory by the time the call returns.
  void upload(void* target, const void* host, std::size_t bytes) override {
    check(cudaMemcpyAsync(target, host, bytes, cudaMemcpyHostToDevice, stream()), "upload");
  }
  std::unique_ptr<GraphicsLink> link(unsigned gl_buffer) override {
    return link_gl_buffer(gl_buffer);
  }
  void time_as(std::optional<Stage> stage) override { clock_.mark(stage, stream(), stage_times_); }

 private:
  void download_raw(void* host, const void* source, std::size_t bytes) override {
    check(cudaMemcpyAsync(host, source, bytes, cudaMemcpyDeviceToHost, stream()), "download");
    check(cudaStreamSynchronize(stream()), "run a pass");
  }
  void* allocate_raw(std::size_t bytes) override {
    void* memory = nullptr;
    const cudaError_t status = cudaMalloc(&memory, bytes);
    if (status == cudaErrorMemoryAllocation) {
      cudaGetLastError();
      throw std::bad_alloc();
    }
    check(status, "allocate");
    return memory;
  }
  void release_raw(void* memory) noexcept override {
    cudaStreamSynchronize(stream());
    cudaFree(memory);
  }

  cudaStream_t stream() const { return stream_.get(); }
  void* scratch(std::size_t bytes) {
    scratch_.ensure(bytes);
    return scratch_.span().address();
  }

  Stream stream_ = make_stream();
  StageClock clock_;
  Buffer<std::byte> scratch_{*this};  // released first, while the stream still exists
};

}  // namespace

Executor* slosh_make_executor(const ExecutorOptions* /*options*/) {
  return new CudaExecutor(usable_device(), all_passes + thread_search_passes);
}

}  // namespace slosh
