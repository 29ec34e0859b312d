# For one CUDA device. Its speed is unmeasured.
device: cuda
batch_size: 64
