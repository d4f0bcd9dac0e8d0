<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <!-- The name that shared-mime-info gives to SGF, whatever the game. -->
  <mime-type type="application/x-go-sgf">
    <sub-class-of type="text/plain"/>
    <glob pattern="*.sgf"/>
  </mime-type>
  <mime-type type="application/x-piskvork-psq">
    <comment>Piskvork game record</comment>
    <sub-class-of type="text/plain"/>
    <glob pattern="*.psq"/>
    <magic>
      <match type="string" offset="0" value="Piskvorky "/>
    </magic>
  </mime-type>
  <!-- No glob: compilers and other programs have .lib files too. -->
  <mime-type type="application/x-renlib">
    <comment>RenLib library</comment>
    <magic>
      <match type="string" offset="0" value="\xffRenLib\xff"/>
    </magic>
  </mime-type>
</mime-info>
