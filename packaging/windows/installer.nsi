; build-windows defines VERSION, TREE (the files), REMOVALS, TEXTS, ICON and OUTPUT.
Target amd64-unicode
ManifestDPIAware true
RequestExecutionLevel admin
SetCompressor /SOLID lzma

!include LogicLib.nsh
!include MUI2.nsh

!define UNINSTALL_KEY "Software\Microsoft\Windows\CurrentVersion\Uninstall\Fiveline"
!define CLASSES "Software\Classes"
!define RECORD_TYPE "Fiveline.Record"
!define GAME "$INSTDIR\bin\fiveline.exe"
!define SHCNE_ASSOCCHANGED 0x08000000

Name "Fiveline"
OutFile "${OUTPUT}"
InstallDir "$PROGRAMFILES64\Fiveline"
InstallDirRegKey HKLM "${UNINSTALL_KEY}" "InstallLocation"
BrandingText "Fiveline ${VERSION}"

VIProductVersion "${VERSION}.0"
VIAddVersionKey ProductName "Fiveline"
VIAddVersionKey ProductVersion "${VERSION}"
VIAddVersionKey FileDescription "Fiveline setup"
VIAddVersionKey FileVersion "${VERSION}"
VIAddVersionKey LegalCopyright "Free software under the MIT licence"

!define MUI_ICON "${ICON}"
!define MUI_UNICON "${ICON}"
!define MUI_FINISHPAGE_RUN
!define MUI_FINISHPAGE_RUN_FUNCTION StartGame
!define MUI_UNCONFIRMPAGE_TEXT_TOP "$(WILL_BE_REMOVED)"
!insertmacro MUI_PAGE_DIRECTORY
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!include /CHARSET=UTF8 "${TEXTS}"

; Through Explorer, so that the game does not run as administrator.
Function StartGame
    Exec '"$WINDIR\explorer.exe" "${GAME}"'
FunctionEnd

; Fiveline joins "Open with", and becomes the default only where there is none: SGF is Go's too.
!macro Associate EXTENSION
    WriteRegStr HKLM "${CLASSES}\${EXTENSION}\OpenWithProgids" "${RECORD_TYPE}" ""
    ReadRegStr $0 HKCR "${EXTENSION}" ""
    ${If} $0 == ""
        WriteRegStr HKLM "${CLASSES}\${EXTENSION}" "" "${RECORD_TYPE}"
    ${EndIf}
!macroend

!macro Dissociate EXTENSION
    DeleteRegValue HKLM "${CLASSES}\${EXTENSION}\OpenWithProgids" "${RECORD_TYPE}"
    ReadRegStr $0 HKLM "${CLASSES}\${EXTENSION}" ""
    ${If} $0 == "${RECORD_TYPE}"
        DeleteRegValue HKLM "${CLASSES}\${EXTENSION}" ""
    ${EndIf}
    DeleteRegKey /ifempty HKLM "${CLASSES}\${EXTENSION}\OpenWithProgids"
    DeleteRegKey /ifempty HKLM "${CLASSES}\${EXTENSION}"
!macroend

!macro AnnounceAssociations
    System::Call 'shell32::SHChangeNotify(i ${SHCNE_ASSOCCHANGED}, i 0, p 0, p 0)'
!macroend

; The files of a running program can be neither replaced nor removed.
!macro RefuseWhileRunning PROGRAM
    ${DoWhile} ${FileExists} "$INSTDIR\bin\${PROGRAM}"
        ClearErrors
        FileOpen $0 "$INSTDIR\bin\${PROGRAM}" a
        ${IfNot} ${Errors}
            FileClose $0
            ${Break}
        ${EndIf}
        StrCpy $R0 "${PROGRAM}" ; which the sentence names
        ${If} ${Cmd} `MessageBox MB_RETRYCANCEL "$(CLOSE_FIRST)" /SD IDCANCEL IDCANCEL`
            Abort
        ${EndIf}
    ${Loop}
!macroend

!macro Prepare
    SetShellVarContext all
    !insertmacro RefuseWhileRunning fiveline.exe
    !insertmacro RefuseWhileRunning fiveline-cli.exe
    !insertmacro RefuseWhileRunning pbrain-fiveline.exe
!macroend

; Somebody else's files keep their names: the game then gets a folder of its own among them.
Function AvoidOtherFiles
    ${IfNot} ${FileExists} "${GAME}"
        ${If} ${FileExists} "$INSTDIR\README.txt"
        ${OrIf} ${FileExists} "$INSTDIR\Uninstall.exe"
        ${OrIf} ${FileExists} "$INSTDIR\bin\*.dll"
            StrCpy $INSTDIR "$INSTDIR\Fiveline"
            Call AvoidOtherFiles
        ${EndIf}
    ${EndIf}
FunctionEnd

Section
    Call AvoidOtherFiles
    !insertmacro Prepare
    ; An older version may have files that this one lacks.
    ${If} ${FileExists} "${GAME}"
    ${AndIf} ${FileExists} "$INSTDIR\Uninstall.exe"
        ExecWait '"$INSTDIR\Uninstall.exe" /S _?=$INSTDIR'
    ${EndIf}

    SetOutPath "$INSTDIR"
    File /r "${TREE}/*"
    WriteUninstaller "$INSTDIR\Uninstall.exe"
    CreateShortcut "$SMPROGRAMS\Fiveline.lnk" "${GAME}"

    WriteRegStr HKLM "${CLASSES}\${RECORD_TYPE}" "" "$(RECORD_NAME)"
    WriteRegStr HKLM "${CLASSES}\${RECORD_TYPE}\DefaultIcon" "" '"${GAME}",0'
    WriteRegStr HKLM "${CLASSES}\${RECORD_TYPE}\shell\open\command" "" '"${GAME}" "%1"'
    !insertmacro Associate .sgf
    !insertmacro Associate .psq
    !insertmacro AnnounceAssociations

    WriteRegStr HKLM "${UNINSTALL_KEY}" "DisplayName" "Fiveline"
    WriteRegStr HKLM "${UNINSTALL_KEY}" "DisplayVersion" "${VERSION}"
    WriteRegStr HKLM "${UNINSTALL_KEY}" "DisplayIcon" "${GAME}"
    WriteRegStr HKLM "${UNINSTALL_KEY}" "Publisher" "The Fiveline project"
    WriteRegStr HKLM "${UNINSTALL_KEY}" "InstallLocation" "$INSTDIR"
    WriteRegStr HKLM "${UNINSTALL_KEY}" "UninstallString" '"$INSTDIR\Uninstall.exe"'
    WriteRegStr HKLM "${UNINSTALL_KEY}" "QuietUninstallString" '"$INSTDIR\Uninstall.exe" /S'
    WriteRegDWORD HKLM "${UNINSTALL_KEY}" "NoModify" 1
    WriteRegDWORD HKLM "${UNINSTALL_KEY}" "NoRepair" 1
    SectionGetSize 0 $0
    WriteRegDWORD HKLM "${UNINSTALL_KEY}" "EstimatedSize" $0
SectionEnd

Section Uninstall
    !insertmacro Prepare
    !include "${REMOVALS}"
    Delete "$INSTDIR\Uninstall.exe"
    RMDir "$INSTDIR"
    Delete "$SMPROGRAMS\Fiveline.lnk"

    !insertmacro Dissociate .sgf
    !insertmacro Dissociate .psq
    DeleteRegKey HKLM "${CLASSES}\${RECORD_TYPE}"
    !insertmacro AnnounceAssociations
    DeleteRegKey HKLM "${UNINSTALL_KEY}"
SectionEnd
