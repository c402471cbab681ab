name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  build:
    strategy:
      matrix:
        include:
          - { os: ubuntu-24.04, target: x86_64-unknown-linux-musl }
          - { os: ubuntu-24.04-arm, target: aarch64-unknown-linux-musl }
          - { os: macos-latest, target: aarch64-apple-darwin }
          - { os: windows-latest, target: x86_64-pc-windows-msvc, suffix: .exe }
    runs-on: ${{ matrix.os }}
    defaults:
      run:
        shell: bash
    env:
      NAME: biteflip-${{ github.ref_name }}-${{ matrix.target }}
      PROGRAM: target/${{ matrix.target }}/dist/biteflip${{ matrix.suffix }}
      # Otherwise the program needs VCRUNTIME140.dll, which a clean Windows lacks. With musl it is static already.
      CARGO_TARGET_X86_64_PC_WINDOWS_MSVC_RUSTFLAGS: -C target-feature=+crt-static
    steps:
      - uses: actions/checkout@v5
      - run: rustup toolchain install stable --profile minimal --target ${{ matrix.target }}
      - run: cargo +stable build --profile dist --locked --target ${{ matrix.target }}
      - name: Pack the program with its manual
        run: |
          mkdir -p "$NAME/completions" "$NAME/assets/pictures"
          cp -r "$PROGRAM" README.md README.ja.md LICENSE docs "$NAME"
          cp CHANGELOG.md "$NAME"
          cp assets/pictures/*.png assets/pictures/*.gif "$NAME/assets/pictures"
          "$PROGRAM" man > "$NAME/biteflip.1"
          # Each under the name that its shell looks for.
          "$PROGRAM" completions bash > "$NAME/completions/biteflip.bash"
          "$PROGRAM" completions zsh > "$NAME/completions/_biteflip"
          "$PROGRAM" completions fish > "$NAME/completions/biteflip.fish"
          "$PROGRAM" completions powershell > "$NAME/completions/biteflip.ps1"
          tar -czf "$NAME.tar.gz" "$NAME"
      - uses: actions/upload-artifact@v6
        with:
          name: ${{ matrix.target }}
          path: "*.tar.gz"

  publish:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v7
        with:
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" ./*.tar.gz --repo "$GITHUB_REPOSITORY" --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}
