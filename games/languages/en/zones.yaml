# Any key may be left out.

# Nicknames, large cities and states that tzdata and Babel lack.
places:
  UTC: utc, gmt
  America/Los_Angeles: >-
    la, l.a., sf, san francisco, bay area, san diego, sacramento, california, seattle, portland,
    oregon, washington state, las vegas, vegas, nevada, west coast, pacific, pst, pdt
  America/Denver: colorado, utah, salt lake city, new mexico, montana, mountain, mst, mdt
  America/Phoenix: arizona
  America/Chicago: >-
    texas, houston, dallas, austin, illinois, minneapolis, minnesota, wisconsin, missouri,
    st louis, nashville, new orleans, central, cst, cdt
  # The zone EST has no summer time.
  America/New_York: >-
    nyc, ny, new york city, brooklyn, new jersey, boston, massachusetts, philadelphia, pittsburgh,
    pennsylvania, washington dc, dc, virginia, north carolina, atlanta, miami, florida, ohio,
    michigan, east coast, eastern, est, edt
  America/Anchorage: alaska
  Pacific/Honolulu: hawaii
  America/Toronto: ottawa, ontario, quebec
  America/Edmonton: calgary, alberta
  America/Vancouver: british columbia
  America/Sao_Paulo: rio, rio de janeiro
  Europe/London: uk, britain, england, scotland, wales, manchester, edinburgh, glasgow, bst
  Europe/Berlin: munich, hamburg, frankfurt, cologne, cet, cest, central european
  Europe/Madrid: barcelona
  Europe/Rome: milan
  Europe/Zurich: geneva
  Europe/Amsterdam: holland
  Europe/Prague: czech republic
  Europe/Istanbul: turkey
  Africa/Johannesburg: cape town
  Asia/Dubai: uae, abu dhabi
  Asia/Kolkata: delhi, new delhi, mumbai, bangalore, bengaluru, chennai, hyderabad
  Asia/Ho_Chi_Minh: hanoi
  Asia/Makassar: bali
  Asia/Shanghai: beijing, shenzhen, guangzhou
  Asia/Seoul: korea, busan, incheon, daegu, daejeon, jeju, kst
  Asia/Tokyo: osaka, kyoto, jst
  Australia/Sydney: aest, aedt
  Pacific/Auckland: nz, wellington

# Never a zone, since they name places far apart.
unclear: georgia

# Never a zone in prose.
everyday: >-
  act, center, christmas, easter, wake, midway, north, south, west, reunion, resolute, oral, virgin,
  chatham, canary, cayenne, creston, currie, dawson, knox, nome, stanley, wallis, yap, johnston,
  guinea, chihuahua, casey, davis, troll, palmer, tortola

# In prose, a zone only beside a word of place: people's names, the game's nations, other words.
doubtful: >-
  la, ny, dc, sf, est, pacific, mountain, central, eastern, turkey, china, chad, jordan, jersey,
  phoenix, sofia, sydney, victoria, regina, adelaide, darwin, austin, dallas, houston, brooklyn,
  virginia, alberta, montana, milan, india, israel, kenya, mali, aden, samara, santiago, rosario,
  mendoza, dominica, petersburg, cologne, rio, lima, wellington, holland, togo, cuba, panama,
  france, britain, england, spain, netherlands, jamaica, nassau, havana, barbados, bermuda
before_place: '\b(?:in|near|(?:moved?|moving|flying|flew|zone|timezone) (?:to|is)|live at)(?: the)?\s'
after_place: ' (?:standard |daylight )?time'

before_denial: '\b(?:not|isn''t|no longer|instead of|rather than|left)(?: in| on)?(?: the)?\s'

# Passed over when the whole text is a zone.
around: \b(?:the|in|standard|daylight|time|zone|timezone)\b
