@echo off
rem Runs tictactoe from an unpacked release or from a checkout, which it builds if there is no jar.
setlocal DisableDelayedExpansion
set "root=%~dp0.."

set "java=java.exe"
if not defined JAVA_HOME goto check
set "java=%JAVA_HOME:"=%\bin\java.exe"

:check
rem Java before 17 does not know this option, so one call finds it missing or too old.
"%java%" --enable-native-access=ALL-UNNAMED -version <nul >nul 2>&1
if not "%errorlevel%"=="0" goto noJava

set "jar=%root%\lib\tictactoe.jar"
if not exist "%root%\pom.xml" goto run
set "jar=%root%\target\tictactoe.jar"
if exist "%jar%" goto run
echo Building tictactoe...>&2
pushd "%root%"
call .\mvnw.cmd --batch-mode --quiet -Dquick -Dmaven.test.skip package <nul >&2
set "built=%errorlevel%"
popd
if not "%built%"=="0" goto noBuild

:run
if not exist "%jar%" goto noJar
"%java%" -Dspring.aot.enabled=true %JAVA_OPTS% -jar "%jar%" %*
exit /b %errorlevel%

:noJava
echo tictactoe: "%java%" is missing or too old; install Java 17 or later, or set JAVA_HOME.>&2
exit /b 2

:noBuild
if exist "%jar%" del "%jar%"
echo tictactoe: the build failed.>&2
exit /b 2

:noJar
echo tictactoe: "%jar%" is missing; put this script's folder on PATH instead of copying it.>&2
exit /b 2
