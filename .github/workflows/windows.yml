name: Windows

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

env:
  QT_VERSION: 6.8.3

jobs:
  portable-zip:
    runs-on: windows-2022
    timeout-minutes: 90
    defaults:
      run:
        shell: pwsh
    steps:
      - uses: actions/checkout@v4

      - name: Install Qt and its MinGW
        uses: jurplel/install-qt-action@v4
        with:
          version: ${{ env.QT_VERSION }}
          arch: win64_mingw
          tools: tools_mingw1310 tools_ninja
          cache: true

      - name: Fetch the licence texts of Qt and of what it contains
        uses: actions/checkout@v4
        with:
          repository: qt/qtbase
          ref: v${{ env.QT_VERSION }}
          sparse-checkout: LICENSES
          path: build-qtbase

      - name: Install Boost, and Poppler for the tests
        run: |
          & "$env:CONDA\Scripts\conda.exe" create --yes --prefix "$env:RUNNER_TEMP\tools" `
            --override-channels --channel conda-forge libboost-devel poppler
          "$env:IQTA_TOOLS\mingw1310_64\bin", "$env:IQTA_TOOLS\Ninja" | Add-Content $env:GITHUB_PATH

      - name: Configure
        run: |
          cmake --preset default -DCMAKE_CXX_COMPILER=g++ "-DBoost_ROOT=$env:RUNNER_TEMP\tools\Library" `
            "-DHANOI_LICENCES=$PWD\build-qtbase\LICENSES;$env:IQTA_TOOLS\mingw1310_64\licenses"

      - name: Build
        run: cmake --build --preset default

      - name: Test
        run: |
          $env:PATH = "$env:RUNNER_TEMP\tools\Library\bin;$env:PATH"
          ctest --preset default --parallel 4 --no-tests=error

      - name: Make the zip
        run: cpack --config build/CPackConfig.cmake -B build/packages

      - name: Run the zip from a Chinese folder, with no Qt in reach
        run: |
          $folder = "$env:RUNNER_TEMP\汉诺塔 实验室"
          Expand-Archive (Get-Item build/packages/*.zip) $folder
          Set-Location (Get-ChildItem $folder).FullName
          $env:PATH = "$env:SystemRoot\System32"
          Remove-Item Env:QT_PLUGIN_PATH, Env:QML2_IMPORT_PATH -ErrorAction Ignore
          [Console]::OutputEncoding = [Text.Encoding]::UTF8
          $PSNativeCommandUseErrorActionPreference = $true

          if (-not (.\hanoilab-cli.exe solve -n 3 --lang zh | Select-String '号盘')) { throw 'No Chinese output.' }
          .\hanoilab-cli.exe export worksheet --lang zh -o "$env:RUNNER_TEMP\练习.pdf"
          # The pipe makes PowerShell wait for a program that has a window.
          .\hanoilab.exe --lesson rules --lang zh --screenshot "$env:RUNNER_TEMP\课程.png" | Out-Host
          Get-Item "$env:RUNNER_TEMP\练习.pdf", "$env:RUNNER_TEMP\课程.png"

      - uses: actions/upload-artifact@v4
        with:
          name: hanoilab-windows
          if-no-files-found: error
          path: build/packages/*.zip

      - uses: actions/upload-artifact@v4
        with:
          name: pictures
          path: |
            ${{ runner.temp }}/练习.pdf
            ${{ runner.temp }}/课程.png
