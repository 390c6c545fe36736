name: Toolchains
description: Installs Node.js, and the oldest Rust that the crates take, with the WebAssembly target.

runs:
  using: composite
  steps:
    - uses: actions/setup-node@v5
      with:
        node-version: 22
    - shell: bash
      run: |
        version=$(sed -n 's/^rust-version = "\(.*\)"/\1/p' Cargo.toml)
        rustup toolchain install "$version" --no-self-update --profile minimal --target wasm32-unknown-unknown
        rustup default "$version"
