#include "cuda/graphics_link.cuh"

#include <cuda_gl_interop.h>

#include "cuda/runtime.cuh"

namespace slosh {
namespace {

class CudaGraphicsLink final : public GraphicsLink {
 public:
  explicit CudaGraphicsLink(unsigned gl_buffer) {
    check(
        cudaGraphicsGLRegisterBuffer(&resource_, gl_buffer, cudaGraphicsRegisterFlagsWriteDiscard),
        "share a buffer with OpenGL");
  }
  ~CudaGraphicsLink() override { cudaGraphicsUnregisterResource(resource_); }

  void write(const void* device_memory, std::size_t bytes) override {
    if (bytes == 0) return;
    check(cudaGraphicsMapResources(1, &resource_, stream_.get()), "map an OpenGL buffer");
    void* target = nullptr;
    std::size_t room = 0;
    cudaError_t status = cudaGraphicsResourceGetMappedPointer(&target, &room, resource_);
    if (status == cudaSuccess) {
      status = bytes > room ? cudaErrorInvalidValue
                            : cudaMemcpyAsync(target, device_memory, bytes,
                                              cudaMemcpyDeviceToDevice, stream_.get());
    }
    check(cudaGraphicsUnmapResources(1, &resource_, stream_.get()), "unmap an OpenGL buffer");
    check(status, "write an OpenGL buffer");
    // The simulation may reuse the frame's memory as soon as this returns.
    check(cudaStreamSynchronize(stream_.get()), "write an OpenGL buffer");
  }

 private:
  Stream stream_ = make_stream();  // its own, so that drawing does not wait for a step
  cudaGraphicsResource_t resource_ = nullptr;
};

}  // namespace

std::unique_ptr<GraphicsLink> link_gl_buffer(unsigned gl_buffer) {
  return std::make_unique<CudaGraphicsLink>(gl_buffer);
}

}  // namespace slosh
