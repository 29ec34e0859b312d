# Model-written; not reviewed by a clinician.
temperature:
  name: Temperature
  synonyms: [temp, body temperature]
  abbreviations: [T, Tmax]
  unless_after: [outdoor, outdoors, outside, ambient, water, bath, weather, incubator, fridge, oven]
  loinc: ["8310-5", "8331-1", "8332-9", "8333-7", "8328-7"]
  patterns: ['\b(?:febrile|fevers?|pyrexia|pyrexial|hypothermic)(?: (?:up|to|of|at|as|high|was|is|spiking)){0,3}[ :(]+(?=3[3-9]|4[0-3]|9[5-9]|10\d)#(?! ?(?:%|/|-?(?:h|d|min|hour|day|week|month|year)s?\b))']
  unit: "°C"
  units:
    - {spellings: ["°C", ºC, "℃", C, Cel, degrees C, celsius, degrees celsius], scale: 1, plausible: [20, 46]}
    - {spellings: ["°F", ºF, "℉", F, "[degF]", degrees F, fahrenheit, degrees fahrenheit], scale: 0.555556, offset: -17.7778, plausible: [68, 115], system: conventional}
  limits:
    - {term: fever, at_least: 38}
    - {term: high_fever, at_least: 39.3}
    - {term: hyperpyrexia, at_least: 40.5}
    - {term: hypothermia, below: 35}

heart_rate:
  name: Heart rate
  synonyms: [pulse, pulse rate, ventricular rate, vent rate, heart rates]
  abbreviations: [HR, P]
  unless_after: [peak, max, maximum, maximal, predicted, zone, zones]
  loinc: ["8867-4", "8889-8", "8893-0"]
  patterns:
    - '\b(?-i:PR)[ :=-]+#(?= ?(?:/ ?min|bpm))'
    - '\bvent\. ?rate[ :=]+#'
    - '\b(?:tachycardi[ac]|tachy|bradycardi[ac]|brady|AF|SVT|VT|NSR)(?: (?:at|to|of|rate)){0,2} (?=[2-9]\d\b|[12]\d\d\b)#(?! ?(?:%|/(?!min)|(?:y|yrs?|years?|mins?|minutes?|days?|mg|ms)\b))'
  unit: "/min"
  units:
    - {spellings: ["/min", per minute, "/minute", per min, bpm, beats/min, beats per minute, beats/minute, "{beats}/min", b/min, beat/min, times/min], scale: 1, plausible: [15, 320]}
  limits:
    - term: tachycardia
      at_least: 101
      by_patient: [{under: 0.08, limit: 181}, {under: 1, limit: 171}, {under: 3, limit: 141}, {under: 6, limit: 131},
        {under: 12, limit: 116}]
    - term: marked_tachycardia
      at_least: 130
      by_patient: [{under: 1, limit: 210}, {under: 3, limit: 180}, {under: 6, limit: 165}, {under: 12, limit: 150}]
    - term: bradycardia
      below: 55
      by_patient: [{under: 1, limit: 95}, {under: 3, limit: 80}, {under: 6, limit: 70}, {under: 12, limit: 60}]
    - term: marked_bradycardia
      below: 42
      by_patient: [{under: 1, limit: 70}, {under: 6, limit: 55}]

respiratory_rate:
  name: Respiratory rate
  synonyms: [respirations, respiration rate, breathing rate, resp rate, resps]
  abbreviations: [RR]
  loinc: ["9279-1"]
  patterns:
    - '(?<=\d[,;] )(?-i:R):? ?(?=\d\d\b)#(?=[,;.]|$)'
    - '\b(?:resp|tachypno?eic)(?: (?:at|to))?[ :]+#(?![/%])'
    - '(§) breaths(?: (?:a|per|each|every) |/)min'
    - '\bbreathing(?: (?:at|only|about|around|just)){0,2} (§)(?: times)?(?: (?:a|per) |/)min'
  unit: "/min"
  units:
    - {spellings: ["/min", per minute, "/minute", per min, breaths/min, breaths per minute, breaths/minute, "{breaths}/min", cycles/min, br/min, b/min, times/min, rpm, bpm], scale: 1, plausible: [3, 120]}
  limits:
    - term: tachypnoea
      at_least: 22
      by_patient: [{under: 0.17, limit: 61}, {under: 1, limit: 51}, {under: 3, limit: 41}, {under: 6, limit: 35},
        {under: 12, limit: 29}]
    - term: marked_tachypnoea
      at_least: 30
      by_patient: [{under: 0.17, limit: 75}, {under: 1, limit: 65}, {under: 3, limit: 55}, {under: 6, limit: 45},
        {under: 12, limit: 38}]
    - term: bradypnoea
      below: 11
      by_patient: [{under: 1, limit: 22}, {under: 6, limit: 16}, {under: 12, limit: 13}]

systolic_blood_pressure:
  name: Systolic blood pressure
  synonyms: [blood pressure, systolic pressure, systolic BP]
  abbreviations: [BP, SBP, NIBP, B/P]
  loinc: ["8480-6", "85354-9", "55284-4", "8459-0"]
  after_slash: diastolic_blood_pressure
  sided: true
  unless_after: [end-, pa, rv, artery, ventricular, pulmonary]
  patterns:
    - '#(?: ?/ ?| over )(?:palp\w*|p\b|dopp\w*)'
    - '#(?: ?mm ?Hg)? systolic\b(?! murmur)'
    - '\bsystolic(?: (?:of|is|was|in|the|at)){0,3}[ :]+(?=\d\d)#'
    - '\b(?:hypotensive|(?<![a-z] )pressures?)(?: (?:is|in|to|down|dropped|the|low|mid)){1,4} (?=[4-8]0s\b)#'
    - '(?=(?:[6-9]\d|[12]\d\d) over (?:[3-9]\d|1[0-5]\d)\b)#'
    - '\b(?:BP|blood pressure)(?: (?!goal|target|aim|if|above|below|over|under|than|usual|normally|baseline)[a-z]+){1,6}:? (?=\d{2,3}/\d{2,3}\b)#'
  unit: mmHg
  units:
    - {spellings: [mmHg, "mm[Hg]", torr], scale: 1, plausible: [30, 320]}
  limits:
    - term: raised_blood_pressure
      at_least: 140
      by_patient: [{under: 0.08, limit: 100}, {under: 1, limit: 110}, {under: 6, limit: 116}, {under: 13, limit: 126},
        {under: 18, limit: 135}]
    - term: severe_hypertension
      at_least: 180
      by_patient: [{under: 1, limit: 130}, {under: 6, limit: 145}, {under: 13, limit: 160}]
    - term: hypotension
      below: 95
      by_patient: [{under: 0.08, limit: 60}, {under: 1, limit: 70}, {under: 3, limit: 74}, {under: 6, limit: 78},
        {under: 10, limit: 84}, {under: 18, limit: 90}]
    - term: severe_hypotension
      below: 80
      by_patient: [{under: 0.08, limit: 50}, {under: 1, limit: 60}, {under: 6, limit: 65}, {under: 12, limit: 72}]

diastolic_blood_pressure:
  name: Diastolic blood pressure
  synonyms: [diastolic pressure, diastolic BP]
  abbreviations: [DBP]
  loinc: ["8462-4", "8453-3"]
  unit: mmHg
  units:
    - {spellings: [mmHg, "mm[Hg]", torr], scale: 1, plausible: [15, 200]}
  limits:
    - term: raised_diastolic_pressure
      at_least: 90
      by_patient: [{under: 1, limit: 70}, {under: 6, limit: 76}, {under: 13, limit: 82}]

oxygen_saturation:
  name: Oxygen saturation
  synonyms: [O2 saturation, O2 sat, oxygen sat, saturation, saturating, sats, pulse oximetry, pulse ox, SpO2, SaO2, O2 sats, oxygen sats, satting, desaturating, desaturated, desats, desat, SpO₂]
  loinc: ["59408-5", "2708-6", "59410-1"]
  patterns:
    - '(?<!O2 )(?<!O2)(?=[5-9]\d|100)# ?% ?\(?(?:on |in )?(?:(?-i:RA|OA)\b|(?:room |ambient )?air\b|\d\d? ?L\b|NRB\b|NC\b)'
    - '\b(?:O2|oxygen|Sp|sat)(?: (?:level|was|is|of|at)){0,2}[ :=]*(?=6[1-9]|[7-9]\d|100)# ?%(?! ?(?:via|by|venturi|mask|FiO2|O2|oxygen|humidified|NRB))'
  unit: "%"
  units:
    - {spellings: ["%", percent], scale: 1, plausible: [30, 100]}
    - {spellings: [], scale: 100, plausible: [0.5, 1]}  # as a fraction
  limits:
    - {term: hypoxaemia, below: 94}

body_mass_index:
  name: Body mass index
  abbreviations: [BMI]
  loinc: ["39156-5"]
  unit: kg/m2
  units:
    - {spellings: [kg/m2, kg/m², "kg/m^2"], scale: 1, plausible: [9, 90]}
  limits:
    - term: obesity
      at_least: 30
      by_patient: [{under: 2, limit: null}, {under: 6, limit: 19}, {under: 10, limit: 23}, {under: 14, limit: 27}]
    - term: severe_obesity
      at_least: 40
      by_patient: [{under: 12, limit: null}]
    - term: underweight
      below: 18.5
      by_patient: [{under: 18, limit: null}]

weight:
  name: Body weight
  synonyms: [weight, weighs]
  abbreviations: [Wt]
  loinc: ["29463-7", "3141-9"]
  unit: kg
  units:
    - {spellings: [kg, kgs, kilos, kilograms], scale: 1, plausible: [0.3, 400]}
    - {spellings: [lb, lbs, pounds, "[lb_av]"], scale: 0.453592, plausible: [0.7, 900]}
    - {spellings: [g, grams], scale: 0.001, plausible: [400, 9000]}

height:
  name: Body height
  synonyms: [height]
  abbreviations: [Ht]
  loinc: ["8302-2"]
  unit: cm
  units:
    - {spellings: [cm, centimeters, centimetres], scale: 1, plausible: [25, 250]}
    - {spellings: [m, meters, metres], scale: 100, plausible: [0.3, 2.5]}
    - {spellings: [inches, "[in_i]"], scale: 2.54, plausible: [10, 98]}

glasgow_coma_scale:
  name: Glasgow coma scale
  synonyms: [Glasgow coma score, Glasgow coma scale score, GCS score]
  abbreviations: [GCS]
  loinc: ["9269-2"]
  patterns: ['(?<![\d/] \()(?<![\d/] )\bE ?([1-4])[ ,+/]*V ?(?:([1-5])|T)[ ,+/]*M ?([1-6])\b', '\bGCS#', '(?<=GCS )E([1-4])[ ,+/]*M([1-6])[ ,+/]*V([1-5])\b']
  unit: ""
  units:
    - {spellings: [], scale: 1, plausible: [3, 15]}
  limits:
    - {term: low_gcs, below: 15}
    - {term: very_low_gcs, below: 9}

ejection_fraction:
  name: Ejection fraction
  abbreviations: [EF, LVEF]
  loinc: ["10230-1"]
  unit: "%"
  units:
    - {spellings: ["%", percent], scale: 1, plausible: [5, 90]}
  limits:
    - {term: reduced_ejection_fraction, below: 50}

corrected_qt_interval:
  name: Corrected QT interval
  synonyms: [QTc interval]
  abbreviations: [QTc]
  loinc: ["8636-3"]
  unit: ms
  units:
    - {spellings: [ms, msec, milliseconds], scale: 1, plausible: [220, 800]}
    - {spellings: [s, sec, secs, seconds], scale: 1000, plausible: [0.22, 0.8]}
  limits:
    - {term: prolonged_qt, at_least: 480}
    - {term: short_qt, below: 340}

mean_arterial_pressure:
  name: Mean arterial pressure
  synonyms: [mean blood pressure, mean BP]
  abbreviations: [MAP]
  loinc: ["8478-0"]
  unit: mmHg
  units:
    - {spellings: [mmHg, "mm[Hg]", torr], scale: 1, plausible: [20, 220]}
  limits:
    - term: hypotension
      below: 65
      denies: false
      by_patient: [{under: 0.08, limit: 35}, {under: 1, limit: 42}, {under: 6, limit: 48}, {under: 13, limit: 55}]

capillary_refill_time:
  name: Capillary refill time
  synonyms: [capillary refill, cap refill, cap refill time, capillary return]
  abbreviations: [CRT]
  loinc: ["44963-7", "44971-0"]
  unit: s
  units:
    - {spellings: [s, sec, secs, second, seconds], scale: 1, plausible: [0.5, 15]}
  limits:
    - {term: cool_extremities, at_least: 3.5, denies: false}

oxygen_flow:
  name: Oxygen flow
  synonyms: [oxygen flow rate, O2 flow, O2 flow rate, inhaled oxygen flow rate]
  loinc: ["3151-8"]
  patterns:
    - '# ?(?:L|lpm|lit(?:er|re)s?)(?:/min(?:ute)?| per minute)?(?: (?:of|via|by|per|on|a)){0,2} ?(?:O2|oxygen|NC|NP|NRBM?|HFNC|nasal|non-? ?rebreath\w*|(?:face ?|hudson |reservoir )?mask)\b'
    - '(?:(?<=% on )|(?<=\d on )|(?<=%on )|(?<=% )|(?<=%/))# ?(?:L|lpm|lit(?:er|re)s?)\b(?! ?(?:of )?(?:saline|fluid|NS|IV))'
    - '\b(?:O2|oxygen)(?: (?:at|on|via|NC|requirement|of|now)){0,2}[ :@]+# ?(?:L|lpm|lit(?:er|re)s?)\b'
  unit: L/min
  units:
    - {spellings: [L/min, L, lpm, litres, liters, L per minute], scale: 1, plausible: [0.1, 70]}

news2_score:
  name: National early warning score
  synonyms: [early warning score, national early warning score 2]
  patterns: ['\b(?-i:NEWS)(?: ?-?2(?=[ :=]+(?:score |of |is |was )*\d))?(?: score)?(?: (?:of|is|was|now|up|to)){0,2}[ :=]+#']
  unit: ""
  units:
    - {spellings: [], scale: 1, plausible: [0, 20]}

pain_score:
  name: Pain score
  synonyms: [pain scale, pain rating, pain severity, pain level]
  loinc: ["72514-3", "38208-5", "98137-3"]
  patterns:
    - '\b(?:pains?|painful|\w*ache|discomfort|severity|intensity)\b(?:[^.,;\n\d]|,(?= ?(?:\d|rat|scor|now|worst|current|about|severity))){0,45}?(?<!since )(?<!on )(?<!from )(?<![/-])(?:\d ?- ?)?#(?: ?/ ?| out of )10\b(?![/.-]\d)'
    - '(?<!since )(?<!on )(?<!/)#(?: ?/ ?| out of )10\b(?![/.-]\d)(?=(?: [\w-]+){0,4} (?:pain|\w*ache|discomfort|severity|intensity)\b)'
  unit: ""
  units:
    - {spellings: [], scale: 1, plausible: [0, 10]}

gestational_age:
  name: Gestational age
  abbreviations: [EGA]
  loinc: ["18185-9", "11884-4", "49051-6"]
  patterns:
    - '(?<![\w+/-])(?<!Gleason )(?=1[2-9]|[23]\d|4[0-3])#\+(?P<days>[0-6])(?![\d+]|[.,]\d| ?(?:units?|mg|ml|pack|years?|mins?)\b)'
    - '(?<![\w/])(?<!VA )(?!20/)#(?:\+(?P<days>[0-6]))?/40\b(?! ?mg|/)'
    - '#(?:\+(?P<days>[0-6]))?[ -]?(?:weeks?|wks?|w)''?(?: (?:and )?\d days?| ?\dd)?(?: of| into her)? (?:preg(?:nant|nancy|\b)|gestation\w*|GA\b)'
    - '(?:\b(?-i:G\d\d? ?(?:P[\d+]+)?)|\b(?:primi|multi|nulli)(?:p|para|gravida?)?\b|\bpregnant|\bgestation|\b(?-i:GA)|\bantenatal|\bmidwife)(?:[ ,.:-]+(?:at|now|is|currently|woman|lady|visit|clinic|drop-in)){0,3}[ ,.:@-]+#(?:\+(?P<days>[0-6]))? ?(?:weeks?|wks?|w(?=\b|\dd))(?! (?:ago|post|after|history|of(?! gestation)))'
    - '\b(?:I''?m|I am|she''s|she is|currently) (?:now |about |nearly )?(?=[1-4]\d)# weeks(?=[,.;]| (?:and|with|today|gone|along)\b)'
    - '(?P<months>§) months pregnant'
    - '(?=[23]\d|4[0-2])# ?(?:weeks|wks)(?=[,.] [^.\n]{0,30}\b(?:baby|breech|fetal|foetal|contractions|pregnancy|labou?r)\b)'
  past_after: [born, delivered, birth, ex, svd, svb, miscarriage, miscarried, stillbirth, termination, postpartum, postnatal]
  only: {sex: F, min_age: 10, max_age: 60}
  unit: weeks
  units:
    - {spellings: [weeks, week, wks, wk, w], scale: 1, plausible: [3, 44]}
    - {spellings: [d, days], scale: 0.142857, plausible: [21, 308], assumed: false}
  limits:
    - {term: pregnancy, at_least: 1}

blood_loss:
  name: Blood loss
  synonyms: [estimated blood loss, measured blood loss, weighed blood loss, quantitative blood loss]
  abbreviations: [EBL, QBL, MBL]
  unit: mL
  units:
    - {spellings: [mL, mLs, cc], scale: 1, plausible: [5, 15000]}
    - {spellings: [L, litre, litres, liter, liters], scale: 1000, plausible: [0.1, 4.9]}

peak_flow_percent:
  name: Peak flow against best or predicted
  patterns:
    - '\b(?:PEFR?|peak flow)\b[^.%\n]{0,25}?#(?= ?% ?(?:of )?(?:his |her |usual |personal )*(?:best|pred))'
  unit: "%"
  units:
    - {spellings: ["%", percent], scale: 1, plausible: [5, 150]}
  limits:
    - {term: airflow_obstruction, below: 75, denies: false}
