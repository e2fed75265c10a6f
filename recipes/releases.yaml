schema: 1

# Used where none is on PATH. The last release that starts on glibc 2.12.
micromamba:
  file: micromamba-linux-64
  sha256: b32122ae721024883e97d8ec03f1b6e64bc8fd0e3d5008e1f13dd1e7989497f9
  size: 14mb
  urls: https://github.com/mamba-org/micromamba-releases/releases/download/1.5.8-0/micromamba-linux-64
micromamba_package: micromamba=1.5.8=0

# From NVIDIA's release notes and Spack's table of conflicts. From 11.1 on, the driver is the
# floor under minor-version compatibility.
cuda:
  - {versions: "==7.0", newest_gcc: 4.9, driver: 346.46, capabilities: ">=2.0,<=5.3"}
  - {versions: "==7.5", newest_gcc: 4.9, driver: 352.31, capabilities: ">=2.0,<=5.3"}
  - {versions: "==8.0", newest_gcc: 5, driver: 367.48, capabilities: ">=2.0,<=6.2"}
  - {versions: "==9.0", newest_gcc: 6, driver: 384.81, capabilities: ">=3.0,<=7.2"}
  - {versions: "==9.1", newest_gcc: 6, driver: 390.46, capabilities: ">=3.0,<=7.2"}
  - {versions: "==9.2", newest_gcc: 7, driver: 396.26, capabilities: ">=3.0,<=7.2"}
  - {versions: "==10.0", newest_gcc: 7, driver: 410.48, capabilities: ">=3.0,<=7.5"}
  - {versions: "==10.1", newest_gcc: 8, driver: 418.39, capabilities: ">=3.0,<=7.5"}
  - {versions: "==10.2", newest_gcc: 8, driver: 440.33, capabilities: ">=3.0,<=7.5"}
  - {versions: "==11.0", newest_gcc: 9, driver: 450.36.06, capabilities: ">=3.5,<=8.0"}
  # gcc 10 and 11 are nominally accepted here, but their headers trip these nvcc releases.
  - {versions: ">=11.1,<=11.4", newest_gcc: 9, driver: 450.80.02, capabilities: ">=3.5,<=8.6"}
  - {versions: "==11.5", newest_gcc: 11.1, driver: 450.80.02, capabilities: ">=3.5,<=8.7"}
  - {versions: ">=11.6,<=11.7", newest_gcc: 11, driver: 450.80.02, capabilities: ">=3.5,<=8.7"}
  - {versions: "==11.8", newest_gcc: 11, driver: 450.80.02, capabilities: ">=3.5,<=9.0"}
  - {versions: ">=12.0,<=12.3", newest_gcc: 12, driver: 525.60.13, capabilities: ">=5.0,<=9.0"}
  - {versions: ">=12.4,<=12.6", newest_gcc: 13, driver: 525.60.13, capabilities: ">=5.0,<=9.0"}
  - {versions: ">=12.8,<=12.9", newest_gcc: 14, driver: 525.60.13, capabilities: ">=5.0,<=12.1"}
  - {versions: ">=13.0,<=13.2", newest_gcc: 15, driver: 580, capabilities: ">=7.5,<=12.1"}

# Compute capabilities by model, for schedulers and for drivers whose nvidia-smi cannot print them.
# Case does not count, and a space also stands for - and _, or for nothing.
gpu_models:
  2.0: [M2050, M2070, M2075, M2090, C2050, C2070, C2075, Fermi]
  3.0: [K10]
  3.5: [K20, K40, Kepler]
  3.7: [K80]
  5.0: [M10]
  5.2: [M40, M60, GTX 980, Titan X, Maxwell]
  6.0: [P100, GP100, Pascal]
  6.1: [P4, P40, P4000, P5000, P6000, GTX 1070, GTX 1080, 1080 Ti, Titan Xp, Titan X (Pascal)]
  7.0: [V100, GV100, Titan V, Volta]
  7.5: [T4, RTX 2070, RTX 2080, 2080 Ti, Titan RTX, RTX 5000, RTX 6000, Turing]
  8.0: [A100, A30, A800, Ampere]
  8.6: [A2, A10, A16, A40, A4000, A4500, A5000, A5500, A6000, RTX A4000, RTX A4500, RTX A5000,
        RTX A5500, RTX A6000, RTX 3070, RTX 3080, RTX 3090]
  8.9: [L4, L20, L40, RTX 4080, RTX 4090, RTX 4000 Ada, RTX 5000 Ada, RTX 6000 Ada, Lovelace]
  9.0: [H20, H100, H200, H800, GH200, Hopper]
  "10.0": [B100, B200, GB200]
  "12.0": [RTX 5080, RTX 5090, RTX PRO 6000]
  gfx900: [MI25]
  gfx906: [MI50, MI60]
  gfx908: [MI100]
  gfx90a: [MI210, MI250]
  gfx942: [MI300, MI325]

gpu_faults:
  - tensorflow: "<2.21"
    gpus: ">=12.0"
    why: Its PTX does not load there (tensorflow/tensorflow 99592 and 101746).
    fix: Try a later release, or NVIDIA's own image with `container --image`.

# For a script that calls Keras's fit on several workers, and names no strategy for them.
several_workers:
  - tensorflow: "<1.14"
    note: In this release, Keras's fit does not use TF_CONFIG. tf.estimator.train_and_evaluate does.
  - tensorflow: ">=1.14,<2.4"
    note: For Keras's fit, use tf.distribute.experimental.MultiWorkerMirroredStrategy.
  - tensorflow: ">=2.4"
    note: For Keras's fit, make a tf.distribute.MultiWorkerMirroredStrategy before any other op.
# These bring Keras 3, whose fit fails under that strategy.
keras_3: ">=2.16"

# Paths, in lower case, that clusters usually purge of files that nobody has read for some weeks.
purged_folders: ["*scratch*/*", "/tmp/*", "/var/tmp/*", "/ptmp/*", "*/nobackup/*"]

# What comes with each glibc on RHEL 6, 7 and 8, and the oldest kernel that the glibc starts on.
systems:
  - {glibc: 2.12, kernel: 2.6.32, oldest_kernel: 2.6.18, cxx_runtime: {GLIBCXX: 3.4.13, CXXABI: 1.3.3}}
  - {glibc: 2.17, kernel: 3.10, oldest_kernel: 2.6.32, cxx_runtime: {GLIBCXX: 3.4.19, CXXABI: 1.3.7}}
  # No system of its own: the release from which every glibc needs Linux 3.2.
  - {glibc: 2.26, kernel: 3.10, oldest_kernel: 3.2, cxx_runtime: {GLIBCXX: 3.4.19, CXXABI: 1.3.7}}
  - {glibc: 2.28, kernel: 4.18, oldest_kernel: 3.2, cxx_runtime: {GLIBCXX: 3.4.24, CXXABI: 1.3.11}}

# What --march is chosen from, best first: the flags a CPU must show, and the oldest tools that
# know it. AVX-512 is left out: EasyBuild has to patch several releases for it.
cpus:
  - {march: haswell, flags: [avx2, fma, bmi2], gcc: 4.9, binutils: 2.22}
  - {march: sandybridge, flags: [avx], gcc: 4.9, binutils: 2.20}
  - {march: nehalem, flags: [sse4_2], gcc: 4.9, binutils: 2.20}
