<testsuite tests="3">
  <testcase name="Attaches a disk"/>
  <testcase name="Resizes a disk"><failure message="the disk is still 1Gi"/></testcase>
  <testcase name="Takes a snapshot"><skipped/></testcase>
</testsuite>
