<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-retake-project">
    <comment>Retake project</comment>
    <sub-class-of type="application/x-yaml"/>
    <icon name="retake"/>
    <glob pattern="project.yaml"/>
  </mime-type>
</mime-info>
