name: Licensed Foundry

# Runs only in a repository that has the three secrets. See docs/foundry-checks.md.
on:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read

jobs:
  secrets:
    runs-on: ubuntu-latest
    outputs:
      given: ${{ steps.look.outputs.given }}
    steps:
      - id: look
        env:
          GIVEN: ${{ secrets.FOUNDRY_ZIP_URL != '' && secrets.FOUNDRY_LICENSE_KEY != '' && secrets.FOUNDRY_ACCEPT_LICENSE != '' }}
        run: |
          echo "given=$GIVEN" >> "$GITHUB_OUTPUT"
          [ "$GIVEN" = true ] || echo "::notice::Not run: this repository has no Foundry secrets."

  evening:
    needs: secrets
    if: needs.secrets.outputs.given == 'true'
    runs-on: ubuntu-latest
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: actions/setup-node@v6
        with:
          node-version: 24
          cache: npm
      - run: npm ci
      - name: Unpack the licence holder's Foundry
        id: foundry
        env:
          FOUNDRY_ZIP_URL: ${{ secrets.FOUNDRY_ZIP_URL }}
        run: npx tsx tests/evening/fetch-foundry.ts "$RUNNER_TEMP/foundry" >> "$GITHUB_OUTPUT"
      - name: Change to the Node of that generation
        uses: actions/setup-node@v6
        with:
          node-version: ${{ steps.foundry.outputs.node }}
      - run: npm run test:foundry -- "$RUNNER_TEMP/foundry"
        env:
          FOUNDRY_LICENSE_KEY: ${{ secrets.FOUNDRY_LICENSE_KEY }}
          FOUNDRY_ACCEPT_LICENSE: ${{ secrets.FOUNDRY_ACCEPT_LICENSE }}
          FOUNDRY_REPORT: ${{ runner.temp }}
      - if: always()
        uses: actions/upload-artifact@v4
        with:
          name: foundry-report
          path: ${{ runner.temp }}/foundry-report
