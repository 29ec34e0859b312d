# Model-written; not reviewed by a clinician.
name: Vesicoureteral reflux
synonyms: [Vesicoureteric reflux, VUR, Primary vesicoureteral reflux]
icd10cm: N13.70
urgency: routine
department: urology
summary: >-
  An infant or young girl has repeated febrile urinary tract infections, or had hydronephrosis on prenatal ultrasound,
  and a sibling may be affected. Ultrasound shows a dilated ureter and renal pelvis. Voiding cystourethrography shows
  contrast flowing backward from the bladder up one or both ureters, with a normal urethra. A radionuclide scan may show
  polar scars, and hypertension can follow.
per_100k: 10
age: {newborn: 0.5, infant: 1, child: 0.5, teen: 0.05, young: 0.01, middle: 0, old: 0}
female_share: 0.68
course: [days, months]
findings:
  recurrent_uti: 0.82
  fever: 0.62
  reflux_on_cystogram: 0.95
  hydronephrosis: 0.52
  hydroureter: 0.42
  renal_scarring: 0.38
  positive_urine_culture: 0.68
  pyuria: 0.62
  dysuria: 0.3
  flank_pain: 0.2
  bedwetting: 0.17
  constipation: 0.2
  failure_to_thrive: 0.1
  raised_blood_pressure: 0.1
  dilated_posterior_urethra: 0.01
settled_by: [Voiding cystourethrogram, Renal ultrasound]
treatments: [observation, antibiotics, surgery]
