# A Sonobuoy plugin with one test, which fails.
sonobuoy-config: {driver: Job, plugin-name: failing, result-format: junit}
spec:
  name: plugin
  image: ${IMAGE}
  command:
  - sh
  - -ec
  - |
    cd "$SONOBUOY_RESULTS_DIR"
    echo '<testsuites><testsuite name="hull"><testcase name="floats"><failure message="it sank"/></testcase></testsuite></testsuites>' >junit.xml
    printf %s "$PWD/junit.xml" >naming
    mv naming done
