# Model-written; not reviewed by a clinician.
name: Acute tubular necrosis
synonyms: [Acute tubular injury, Ischemic acute tubular necrosis, Nephrotoxic acute tubular necrosis, ATN,
  Aminoglycoside nephrotoxicity]
icd10cm: N17.0
urgency: urgent
department: nephrology
is_a: acute_kidney_injury
summary: >-
  One to several days after shock, sepsis, major surgery, rhabdomyolysis or a week of an aminoglycoside, cisplatin or
  amphotericin, a hospitalized patient becomes oliguric and creatinine climbs despite fluids. There is hyperkalemia and
  metabolic acidosis. The urea to creatinine ratio is below 15, fractional sodium excretion above 2 percent and the
  urine isosthenuric, with muddy brown granular casts and tubular epithelial cells. Polyuria marks recovery.
per_100k: 60
age: {newborn: 0.08, infant: 0.03, child: 0.02, teen: 0.04, young: 0.15, middle: 0.45, old: 1}
female_share: 0.42
course: [days]
findings:
  raised_creatinine: 0.99
  raised_urea: 0.92
  granular_casts: 0.8
  raised_fena: 0.8
  raised_urine_sodium: 0.72
  dilute_urine: 0.45
  oliguria: 0.68
  hyperkalaemia: 0.48
  metabolic_acidosis: 0.48
  hypotension: 0.48
  sepsis: 0.32
  recent_surgery: 0.32
  aminoglycoside: 0.2
  vancomycin: 0.1
  platinum_drug: 0.06
  raised_ck: 0.12
  intensive_care_stay: 0.32
  peripheral_oedema: 0.3
  tubular_necrosis_histology: 0.4
  low_fena: 0.05
  red_cell_casts: 0.01
  raised_urea_creatinine_ratio: 0.08
settled_by: [Urine microscopy, Fractional excretion of sodium]
treatments: [supportive]
