# Model-written; not reviewed by a clinician.
temperature:
  name: Temperature
  synonyms: [temp, body temperature]
  abbreviations: [T, Tmax]
  unit: °C
  units:
    - {spellings: [°C, ºC, ℃, C, degrees C, celsius, degrees celsius], scale: 1, plausible: [25, 45]}
    - {spellings: [°F, ºF, ℉, F, degrees F, fahrenheit, degrees fahrenheit], scale: 0.555556, offset: -17.7778, plausible: [77, 113]}
  high: {limit: 38.0, term: fever}
  low: {limit: 35.0, term: hypothermia}
  adult_only: false

heart_rate:
  name: Heart rate
  synonyms: [pulse, pulse rate, ventricular rate]
  abbreviations: [HR]
  unit: /min
  units:
  - {spellings: [/min, per minute, /minute, per min, bpm, beats/min, beats per minute, beats/minute], scale: 1, plausible: [15, 320]}
  high: {limit: 101, term: tachycardia}
  low: {limit: 55, term: bradycardia}
  adult_only: true

respiratory_rate:
  name: Respiratory rate
  synonyms: [respirations, respiration rate, breathing rate, resp rate, resps]
  abbreviations: [RR]
  unit: /min
  units:
  - {spellings: [/min, per minute, /minute, per min, breaths/min, breaths per minute, breaths/minute], scale: 1, plausible: [4, 100]}
  high: {limit: 22, term: tachypnoea}
  adult_only: true

systolic_blood_pressure:
  name: Systolic blood pressure
  synonyms: [blood pressure, systolic pressure]
  abbreviations: [BP, SBP]
  unit: mmHg
  units:
  - {spellings: [mmHg, mm Hg, 'mm[Hg]'], scale: 1, plausible: [40, 300]}
  high: {limit: 180, term: severe_hypertension}
  low: {limit: 95, term: hypotension}
  adult_only: true

oxygen_saturation:
  name: Oxygen saturation
  synonyms: [O2 saturation, O2 sat, oxygen sat, saturation, saturating, sats, pulse oximetry, pulse ox, SpO2, SaO2]
  abbreviations: []
  unit: '%'
  units:
  - {spellings: ['%', percent], scale: 1, plausible: [40, 100]}
  low: {limit: 94, term: hypoxaemia}
  adult_only: false

body_mass_index:
  name: Body mass index
  synonyms: []
  abbreviations: [BMI]
  unit: kg/m2
  units:
  - {spellings: [kg/m2, kg/m², kg/m^2], scale: 1, plausible: [10, 90]}
  high: {limit: 30, term: obesity}
  adult_only: true

white_cell_count:
  name: White cell count
  synonyms: [white blood cell count, white blood cells, white count, leukocyte count, leucocyte count, leukocytes, WBC count]
  abbreviations: [WBC, WCC]
  unit: ×10^9/L
  units:
  - {spellings: [×10^9/L, x10^9/L, x 10^9/L, × 10^9/L, x109/L, ×10⁹/L, 10^9/L, 10*9/L, 10*3/uL, x10^3/uL, x10^3/µL, x 10^3/uL, K/uL, K/µL], scale: 1, plausible: [0.1, 199]}
  - {spellings: [/mm3, /mm³, /mm^3, /uL, /µL, /μL, cells/mm3, cells/uL, cells/µL, per mm3], scale: 0.001, plausible: [200, 500000]}
  high: {limit: 11.5, term: leucocytosis}
  low: {limit: 4, term: leucopenia}
  adult_only: true

haemoglobin:
  name: Haemoglobin
  synonyms: [hemoglobin]
  abbreviations: [Hb, Hgb, HGB]
  unit: g/dL
  units:
  - {spellings: [g/dL], scale: 1, plausible: [2, 24]}
  - {spellings: [g/L], scale: 0.1, plausible: [25, 240]}
  low: {limit: 11.5, term: low_haemoglobin}
  adult_only: false

mean_corpuscular_volume:
  name: Mean corpuscular volume
  synonyms: [mean cell volume]
  abbreviations: [MCV]
  unit: fL
  units:
  - {spellings: [fL, µm3, μm3, um3], scale: 1, plausible: [45, 150]}
  low: {limit: 80, term: microcytosis}
  adult_only: true

platelet_count:
  name: Platelet count
  synonyms: [platelets]
  abbreviations: [PLT, Plt]
  unit: ×10^9/L
  units:
  - {spellings: [×10^9/L, x10^9/L, x 10^9/L, × 10^9/L, x109/L, ×10⁹/L, 10^9/L, 10*9/L, 10*3/uL, x10^3/uL, x10^3/µL, x 10^3/uL, K/uL, K/µL], scale: 1, plausible: [1, 1999]}
  - {spellings: [/mm3, /mm³, /mm^3, /uL, /µL, /μL, cells/mm3, cells/uL, cells/µL, per mm3], scale: 0.001, plausible: [2000, 2000000]}
  low: {limit: 150, term: thrombocytopenia}
  adult_only: false

c_reactive_protein:
  name: C-reactive protein
  synonyms: []
  abbreviations: [CRP]
  unit: mg/L
  units:
  - {spellings: [mg/L], scale: 1, plausible: [0, 700]}
  - {spellings: [mg/dL], scale: 10, plausible: [0, 70]}
  high: {limit: 10, term: raised_crp}
  adult_only: false

erythrocyte_sedimentation_rate:
  name: Erythrocyte sedimentation rate
  synonyms: [sed rate]
  abbreviations: [ESR]
  unit: mm/h
  units:
  - {spellings: [mm/h, mm/hr, mm/hour], scale: 1, plausible: [0, 170]}
  high: {limit: 30, term: raised_esr}
  adult_only: false

procalcitonin:
  name: Procalcitonin
  synonyms: []
  abbreviations: [PCT]
  unit: ng/mL
  units:
  - {spellings: [ng/mL, µg/L, μg/L, ug/L], scale: 1, plausible: [0, 500]}
  high: {limit: 0.25, term: raised_procalcitonin}
  adult_only: false

bnp:
  name: B-type natriuretic peptide
  synonyms: [brain natriuretic peptide]
  abbreviations: [BNP]
  unit: pg/mL
  units:
  - {spellings: [pg/mL, ng/L], scale: 1, plausible: [1, 30000]}
  high: {limit: 100, term: raised_natriuretic_peptide}
  adult_only: false

nt_probnp:
  name: NT-proBNP
  synonyms: [NT-pro-BNP, NTproBNP, proBNP, pro-BNP, N-terminal pro-B-type natriuretic peptide, N-terminal pro-brain natriuretic peptide]
  abbreviations: []
  unit: pg/mL
  units:
  - {spellings: [pg/mL, ng/L], scale: 1, plausible: [1, 100000]}
  high: {limit: 300, term: raised_natriuretic_peptide}
  adult_only: false

troponin:
  name: Troponin
  synonyms: [troponin I, troponin T, trop, high-sensitivity troponin, hs-troponin]
  abbreviations: [TnI, TnT, cTnI, cTnT, hs-cTnI, hs-cTnT, hsTnT, hsTnI]
  unit: ng/L
  units:
  - {spellings: [ng/L, pg/mL], scale: 1, plausible: [1, 200000]}
  - {spellings: [ng/mL, µg/L, μg/L, ug/L, mcg/L], scale: 1000, plausible: [0, 200]}
  high: {limit: 40, term: raised_troponin}
  adult_only: false

d_dimer:
  name: D-dimer
  synonyms: [ddimer]
  abbreviations: []
  unit: ng/mL
  units:
  - {spellings: [ng/mL, µg/L, μg/L, ug/L], scale: 1, plausible: [50, 100000]}
  - {spellings: [mg/L, µg/mL, μg/mL, ug/mL, mcg/mL], scale: 1000, plausible: [0, 49]}
  high: {limit: 500, term: raised_d_dimer}
  adult_only: false

ejection_fraction:
  name: Ejection fraction
  synonyms: []
  abbreviations: [EF, LVEF]
  unit: '%'
  units:
  - {spellings: ['%', percent], scale: 1, plausible: [5, 90]}
  low: {limit: 50, term: reduced_ejection_fraction}
  adult_only: false

lactate:
  name: Lactate
  synonyms: [lactic acid]
  abbreviations: []
  unit: mmol/L
  units:
  - {spellings: [mmol/L, mEq/L], scale: 1, plausible: [0.1, 30]}
  - {spellings: [mg/dL], scale: 0.111, plausible: [1, 270]}
  high: {limit: 2.2, term: raised_lactate}
  adult_only: false

lactate_dehydrogenase:
  name: Lactate dehydrogenase
  synonyms: []
  abbreviations: [LDH]
  unit: U/L
  units:
  - {spellings: [U/L, IU/L], scale: 1, plausible: [30, 20000]}
  high: {limit: 280, term: raised_ldh}
  adult_only: true

creatinine:
  name: Creatinine
  synonyms: [creat]
  abbreviations: [Cr]
  unit: mg/dL
  units:
  - {spellings: [mg/dL], scale: 1, plausible: [0.1, 24]}
  - {spellings: [µmol/L, μmol/L, umol/L, micromol/L], scale: 0.011312, plausible: [25, 2200]}
  high: {limit: 1.4, term: raised_creatinine}
  adult_only: true

sodium:
  name: Sodium
  synonyms: []
  abbreviations: [Na, Na+]
  unit: mmol/L
  units:
  - {spellings: [mmol/L, mEq/L], scale: 1, plausible: [100, 185]}
  low: {limit: 135, term: hyponatraemia}
  adult_only: false

potassium:
  name: Potassium
  synonyms: []
  abbreviations: [K, K+]
  unit: mmol/L
  units:
  - {spellings: [mmol/L, mEq/L], scale: 1, plausible: [1.2, 10]}
  high: {limit: 5.5, term: hyperkalaemia}
  low: {limit: 3.5, term: hypokalaemia}
  adult_only: false

calcium:
  name: Calcium
  synonyms: []
  abbreviations: [Ca]
  unit: mg/dL
  units:
  - {spellings: [mg/dL], scale: 1, plausible: [5, 22]}
  - {spellings: [mmol/L], scale: 4.008, plausible: [1, 4.9]}
  high: {limit: 10.6, term: hypercalcaemia}
  adult_only: false

carbon_dioxide_tension:
  name: Partial pressure of carbon dioxide
  synonyms: [PaCO2, PCO2]
  abbreviations: []
  unit: mmHg
  units:
  - {spellings: [mmHg, mm Hg, 'mm[Hg]'], scale: 1, plausible: [16, 150]}
  - {spellings: [kPa], scale: 7.50062, plausible: [1.5, 15.9]}
  high: {limit: 46, term: hypercapnia}
  low: {limit: 35, term: hypocapnia}
  adult_only: false

cd4_count:
  name: CD4 count
  synonyms: [CD4 cell count, CD4+ count, CD4+ T-cell count, CD4+ T-lymphocyte count]
  abbreviations: [CD4]
  unit: /mm3
  units:
  - {spellings: [/mm3, /mm³, /mm^3, /uL, /µL, /μL, cells/mm3, cells/uL, cells/µL, per mm3], scale: 1, plausible: [0, 3000]}
  low: {limit: 200, term: low_cd4_count}
  adult_only: true

corrected_qt_interval:
  name: Corrected QT interval
  synonyms: [QTc interval]
  abbreviations: [QTc]
  unit: ms
  units:
  - {spellings: [ms, msec, milliseconds], scale: 1, plausible: [250, 800]}
  - {spellings: [s, sec, seconds], scale: 1000, plausible: [0.25, 0.8]}
  high: {limit: 480, term: prolonged_qt}
  adult_only: false
