# Model-written and not reviewed by a clinician. How results are written down. docs/reference/values.md gives examples.

# A laboratory's flags. One of one or two letters counts only in capitals.
flags:
  normal: ["N", normal, wnl, within normal limits, within range]
  high: [H, high, raised, elevated, above normal, above range, above high normal, ↑, ▲]
  low: [L, low, below normal, below range, below low normal, ↓, ▼]
  abnormal: [A, abn, abnormal, "*", "!"]
  critical_high: [HH, CH, critical high, critically high, panic high, ↑↑, ↑↑↑]
  critical_low: [LL, CL, critical low, critically low, panic low, ↓↓, ↓↓↓]
  critical: [AA, crit, critical, critical value, critical result, panic, panic value]
range_labels: [ref, ref., reference, ref range, ref. range, reference range, reference interval, reference value,
  reference values, range, normal, normal range, normal value, normal values, norm, nl, "N", NR, NV, RI]

# Words between a name and its number.
links: [is, was, are, were, of, at, to, level, levels, count, value, concentration, now, today, measured, about, around,
  approx, up, down, elevated, raised, high, low, decreased, increased, reduced, total, serum, shows, showed, reading, reads,
  read, result, score, only, still, just, back, came, has, dropped, dropping, fell, falling, fallen, rose, rising, risen,
  spiked, peaked, remains, critical, critically, very, markedly, this morning, on arrival, on admission, in the,
  to the, into the, mid]
# Words that may follow a name after a comma: "Potassium, serum".
qualifiers: [serum, plasma, blood, whole blood, venous, arterial, fasting, random, total, corrected, adjusted, poc,
  high sensitivity, high-sensitivity]
bounds:
  "<": ["<", "<=", "≤", less than, below, under]
  ">": [">", ">=", "≥", more than, greater than, above, over]
# Words before a later value of the same measurement: "K 4.1, now 6.9".
later: [then, repeat, repeated, rpt, recheck, rechecked, on repeat, dropping to, dropped to, falling to, fell to,
  down to, rising to, rose to, up to, improved to, improving to, desaturating to, desats to]
now: [now, today, currently, this morning]
numbers: {two: 2, three: 3, four: 4, five: 5, six: 6, seven: 7, eight: 8, nine: 9, ten: 10}
# A number before one of these is a time or an amount given, not a result.
amounts: [second, sec, hour, hourly, po, iv, od, qd, day, week, wk, month, year, yr, times, tab, tablet, capsule, pool, bag, vial, dose, unit, puff, daily, bd, bid, tds,
  tid, mg, g, mcg, µg, mmol, mEq, IU, U, mL, cm, mm, feet, foot, ft]
# Units that are known to be units, though they have no slash.
other_units: ["%", kPa, mmHg, fL, pg, King units, Bodansky units, Somogyi units]

# Beside the cues of context.yaml. A vital sign just after `unborn` or, in an adult's note, `newborn` is not the patient's.
# A value just after `usual` is past, and a bound in a clause with one of the `thresholds` is an instruction.
unborn: [fetus, foetus, fetal, foetal, ctg]
newborn: [baby, infant, newborn, neonate, neonatal, twin]
scanned: [fetus, foetus, embryo, intrauterine, iup, crl]   # a heart rate anywhere after one, in a sentence with no other sign
usual: [usual, usually, normally]
thresholds: [keep, hold, withhold, omit, maintain, titrate, call, bleep, page, notify, inform, escalate, until, when, once]
implying: [suggests, indicates, means, defines, requires, warrants, triggers, needs, should, would]   # so is one before these
meters: [meter, machine, sensor, BM, sugar]   # besides its names, these may stand before a measurement's `off_scale` word
# These specimens are also named in passing ("passing no urine, K 7.2"), so they govern only the results that they head.
named_in_passing: [urine]
# Words that open a result: "Urinalysis shows".
heads: [shows, showed, showing, reveals, revealed, demonstrates, demonstrated, notable, significant, remarkable, positive, with]

# Names that stand for several values, in order.
panels:
  H/H: [haemoglobin, haematocrit]
  H&H: [haemoglobin, haematocrit]
  BMP: [sodium, potassium, chloride, bicarbonate, urea, creatinine, glucose]
  U&E: [sodium, potassium, urea, creatinine]
  ABG: [blood_ph, carbon_dioxide_tension, oxygen_tension, bicarbonate]
  VBG: [blood_ph, venous_carbon_dioxide_tension, venous_oxygen_tension, bicarbonate]
# Short names that count in small letters too, when a plausible number follows.
lower_case: [bp, hr, rr, t, hb, na, k, cr, ur, bg]
# Short names that count only at the head of a column, in a list of names such as Na/K/Cl/CO2, or before their unit.
column_names:
  CO2: bicarbonate
  Mg: magnesium
  Ket: beta_hydroxybutyrate
  Resp: respiratory_rate
  Sat: oxygen_saturation
  Systolic: systolic_blood_pressure
  Diastolic: diastolic_blood_pressure
  Pain: pain_score
  NEWS: news2_score
  NEWS2: news2_score
  PR: heart_rate
  SYS: systolic_blood_pressure
  DIA: diastolic_blood_pressure
  O2Sat: oxygen_saturation
  Resprate: respiratory_rate
  Heartrate: heart_rate
  Carbon dioxide: bicarbonate
  Erythrocytes: red_cell_count
  Gestation: gestational_age
  Cre: creatinine
  Lithium: lithium_level
  Digoxin: digoxin_level
  Paracetamol: paracetamol_level
  Acetaminophen: paracetamol_level
  Salicylate: salicylate_level
  Ethanol: blood_alcohol
  IgG: igg
  IgA: iga
  IgM: igm
  C3: complement_c3
  C4: complement_c4

# Words that a table or a code may add to a measurement's name.
neutral: [serum, plasma, blood, whole, in, of, or, level, value, result, count, total, measured, random, poc, poct, bedside,
  capillary, arterial, abs, absolute, auto, automated, calculated, estimated, lab, oral, tympanic, axillary, rectal, body, "#",
  score, cardiac, noninvasive]
# Specimens as the names of codes give them, beside those of context.yaml. No blood test is read in any but blood.
specimens:
  venous: [venous]
  csf: [cerebral spinal fluid]
  urine: [urine sediment]
  other: [body fluid, stool, faeces, feces, sputum, saliva, sweat, semen, cord blood, amniotic fluid, dialysis fluid, dialysate,
    drain, drain fluid, pericardial fluid, gastric fluid, bone marrow]

# Vital signs written without names. A string is read in whichever of the `orders` fit, with any of them left out. A number
# must lie in one of its `possible` ranges, and the orders that leave the fewest numbers outside the `common` range win.
vitals:
  openers: [obs, observations, vitals, vital signs, VS, V/S]
  # Words that may stand before a blood pressure that has no name.
  before_pressure: [and, at, to, was, is, then, now, repeat, rpt, rest, lying, sitting, standing, supine, hypotensive,
    hypertensive, afebrile, febrile, RA, air, bpm, C, F, reg, irreg, regular, irregular]
  signs:
    temperature: {possible: [[28, 43], [90, 109]]}
    heart_rate: {possible: [[25, 240]], common: [45, 180]}
    systolic_blood_pressure: {possible: [[50, 270]], common: [70, 220]}
    diastolic_blood_pressure: {possible: [[20, 160]], common: [35, 125]}
    respiratory_rate: {possible: [[5, 70]], common: [8, 45]}
    oxygen_saturation: {possible: [[60, 100]], common: [80, 100]}
  orders:
    - [temperature, heart_rate, systolic_blood_pressure, respiratory_rate, oxygen_saturation]
    - [temperature, heart_rate, respiratory_rate, systolic_blood_pressure, oxygen_saturation]
    - [temperature, systolic_blood_pressure, heart_rate, respiratory_rate, oxygen_saturation]
    - [systolic_blood_pressure, heart_rate, respiratory_rate, temperature, oxygen_saturation]
    - [systolic_blood_pressure, heart_rate, respiratory_rate, oxygen_saturation, temperature]
    - [systolic_blood_pressure, heart_rate, temperature, respiratory_rate, oxygen_saturation]
    - [heart_rate, systolic_blood_pressure, respiratory_rate, oxygen_saturation, temperature]
    - [heart_rate, systolic_blood_pressure, respiratory_rate, temperature, oxygen_saturation]
    - [respiratory_rate, oxygen_saturation, systolic_blood_pressure, heart_rate, temperature]
