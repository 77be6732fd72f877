<?xml version="1.0" encoding="UTF-8"?>
<assembly xmlns="http://maven.apache.org/ASSEMBLY/2.2.0">
  <id>release</id>
  <formats>
    <format>tar.gz</format>
  </formats>
  <files>
    <file>
      <source>scripts/tictactoe</source>
      <outputDirectory>bin</outputDirectory>
      <fileMode>0755</fileMode>
    </file>
    <file>
      <source>${project.build.directory}/tictactoe.jar</source>
      <outputDirectory>lib</outputDirectory>
    </file>
  </files>
  <fileSets>
    <fileSet>
      <includes>
        <include>README.md</include>
        <include>docs/**</include>
        <include>scripts/examples/**</include>
      </includes>
    </fileSet>
  </fileSets>
</assembly>
