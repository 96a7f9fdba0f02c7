# Names of languages that Babel lacks, by code.
ko: kr, 한글, 한국말, 우리말
