#if GOOGLE_CUDA
#define EIGEN_USE_GPU
#include "tensorflow/core/framework/op_kernel.h"
#include "tensorflow/core/util/gpu_kernel_helper.h"

using namespace tensorflow;

__global__ void TwiceKernel(int size, const float* from, float* to) {
  GPU_1D_KERNEL_LOOP(i, size) to[i] = 2 * from[i];
}

class TwiceOnGpu : public OpKernel {
 public:
  explicit TwiceOnGpu(OpKernelConstruction* context) : OpKernel(context) {}

  void Compute(OpKernelContext* context) override {
    const Tensor& x = context->input(0);
    Tensor* y = nullptr;
    OP_REQUIRES_OK(context, context->allocate_output(0, x.shape(), &y));
    TwiceKernel<<<8, 128, 0, context->eigen_gpu_device().stream()>>>(
        x.NumElements(), x.flat<float>().data(), y->flat<float>().data());
  }
};

REGISTER_KERNEL_BUILDER(Name("Twice").Device(DEVICE_GPU), TwiceOnGpu);
#endif
