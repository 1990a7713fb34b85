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
  packages:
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

      - name: Install NSIS, Boost's headers, and Poppler for the tests
        run: |
          & "$env:CONDA\Scripts\conda.exe" create --yes --prefix "$env:RUNNER_TEMP\tools" `
            --override-channels --channel conda-forge libboost-headers poppler
          choco install nsis --yes --no-progress
          "$env:IQTA_TOOLS\mingw1310_64\bin", "$env:IQTA_TOOLS\Ninja" | Add-Content $env:GITHUB_PATH

      - name: Configure
        run: |
          cmake --preset default -DCMAKE_CXX_COMPILER=g++ "-DBoost_ROOT=$env:RUNNER_TEMP\tools\Library" `
            "-DHANOI_LICENCES=$PWD\build-qtbase\LICENSES;$env:IQTA_TOOLS\mingw1310_64\licenses"

      - name: Build
        run: cmake --build --preset default

      - name: Make the zip and the installer
        run: cpack --config build/CPackConfig.cmake -B build/packages

      - uses: actions/upload-artifact@v4
        with:
          name: hanoilab-windows
          if-no-files-found: error
          path: build/packages/hanoilab-*

      - name: Install to a Chinese folder, and run that and the zip with no Qt in reach
        run: |
          $installed = "$env:RUNNER_TEMP\汉诺塔 实验室"
          Start-Process (Get-Item build/packages/*-setup.exe) "/S /D=$installed" -Wait
          Expand-Archive (Get-Item build/packages/*.zip) "$env:RUNNER_TEMP\U 盘"
          $env:PATH = "$env:SystemRoot\System32"
          Remove-Item Env:QT_PLUGIN_PATH, Env:QML2_IMPORT_PATH -ErrorAction Ignore
          $PSNativeCommandUseErrorActionPreference = $true

          foreach ($folder in $installed, (Get-ChildItem "$env:RUNNER_TEMP\U 盘").FullName) {
            Set-Location $folder
            # PowerShell is left in its own encoding, as a user finds it.
            Set-Content "$env:RUNNER_TEMP\张三.txt" 'A->C'
            $mark = .\hanoilab-cli.exe check "$env:RUNNER_TEMP\张*.txt" --json | ConvertFrom-Json
            if ($mark.file -notlike '*张三.txt') { throw "The name came back as $($mark.file)." }
            .\hanoilab-cli.exe export worksheet --lang zh -o "$env:RUNNER_TEMP\练习.pdf"
            # The pipe makes PowerShell wait for a program that has a window.
            .\hanoilab.exe --lesson rules --lang zh --screenshot "$env:RUNNER_TEMP\课程.png" | Out-Host
          }

      - uses: actions/upload-artifact@v4
        with:
          name: pictures
          if-no-files-found: error
          path: |
            ${{ runner.temp }}/练习.pdf
            ${{ runner.temp }}/课程.png

      - name: Test
        run: |
          $env:PATH = "$env:PATH;$env:RUNNER_TEMP\tools\Library\bin"
          ctest --preset default --parallel 4 --no-tests=error
