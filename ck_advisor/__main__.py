from ck_advisor.cli.main import main

main(prog_name="ck-advisor")
