// Doubles a tensor. Its shape function, its strings and Shard each cross into TensorFlow's own code.
#include <sstream>
#include <vector>

#include "tensorflow/core/framework/op.h"
#include "tensorflow/core/framework/op_kernel.h"
#include "tensorflow/core/framework/shape_inference.h"
#include "tensorflow/core/framework/common_shape_fns.h"
#include "tensorflow/core/util/work_sharder.h"

using namespace tensorflow;

REGISTER_OP("Twice").Input("x: float").Output("y: float").SetShapeFn(
    [](shape_inference::InferenceContext* c) { return shape_inference::UnchangedShape(c); });

class TwiceOp : public OpKernel {
 public:
  explicit TwiceOp(OpKernelConstruction* context) : OpKernel(context) {}

  void Compute(OpKernelContext* context) override {
    const Tensor& x = context->input(0);
    std::ostringstream rank;
    rank << "a vector, not rank " << x.dims();
    OP_REQUIRES(context, x.dims() == 1, errors::InvalidArgument(rank.str()));
    Tensor* y = nullptr;
    OP_REQUIRES_OK(context, context->allocate_output(0, x.shape(), &y));
    std::vector<float> from(x.flat<float>().data(), x.flat<float>().data() + x.NumElements());
    float* to = y->flat<float>().data();
    auto threads = context->device()->tensorflow_cpu_worker_threads();
    Shard(threads->num_threads, threads->workers, from.size(), 100000, [&](long start, long end) {
      for (long i = start; i < end; ++i) to[i] = 2 * from[i];
    });
  }
};

REGISTER_KERNEL_BUILDER(Name("Twice").Device(DEVICE_CPU), TwiceOp);
