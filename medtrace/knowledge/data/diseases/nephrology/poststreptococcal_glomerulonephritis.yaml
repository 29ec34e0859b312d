# Model-written; not reviewed by a clinician.
name: Poststreptococcal glomerulonephritis
synonyms: [Post-streptococcal glomerulonephritis, Postinfectious glomerulonephritis,
  Acute poststreptococcal glomerulonephritis, Acute proliferative glomerulonephritis,
  Infection-related glomerulonephritis, PSGN]
icd10cm: N00.9
urgency: urgent
department: nephrology
implies: known_glomerulonephritis
is_a: glomerulonephritis
summary: >-
  One to three weeks after a sore throat, or three to six after impetigo, a school-age child has cola-colored urine,
  puffy eyes, reduced urine output and hypertension. Urinalysis shows dysmorphic red cells, red cell casts and moderate
  protein. Creatinine is raised, C3 low, and antistreptolysin O or anti-DNase B high. Biopsy shows enlarged
  hypercellular glomeruli, lumpy-bumpy granular IgG and C3, and subepithelial humps.
per_100k: 3
age: {newborn: 0, infant: 0.03, child: 1, teen: 0.5, young: 0.12, middle: 0.08, old: 0.1}
female_share: 0.37
course: [days]
findings:
  cola_urine: 0.65
  haematuria: 0.97
  dark_urine: 0.45
  eyelid_swelling: 0.75
  facial_swelling: 0.42
  peripheral_oedema: 0.52
  raised_blood_pressure: 0.72
  oliguria: 0.48
  recent_sore_throat: 0.62
  recent_skin_infection: 0.25
  red_cell_casts: 0.75
  dysmorphic_red_cells: 0.58
  proteinuria: 0.88
  raised_creatinine: 0.55
  low_c3: 0.9
  streptococcal_antibodies: 0.85
  subepithelial_humps: 0.45
  granular_immunofluorescence: 0.42
  hypercellular_glomeruli: 0.42
  headache: 0.25
  heavy_proteinuria: 0.08
  palpable_purpura: 0.01
settled_by: [Urine microscopy, C3 and streptococcal antibodies]
treatments: [supportive, medication]
