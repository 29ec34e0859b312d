# Model-written; not reviewed by a clinician.
name: Posterior urethral valves
synonyms: [Posterior urethral valve, Congenital urethral valves, PUV]
icd10cm: Q64.2
urgency: urgent
department: urology
summary: >-
  A newborn boy whose prenatal scans showed oligohydramnios and hydronephrosis has delayed voiding or a weak dribbling
  stream, a palpable distended bladder and sometimes respiratory distress from small lungs. Older infants have urinary
  infections and poor growth. Creatinine is raised. Ultrasound shows bilateral hydroureteronephrosis and a thick-walled
  bladder with a keyhole sign; voiding cystourethrography shows a dilated posterior urethra.
per_100k: 0.3
age: {newborn: 1, infant: 0.3, child: 0.03, teen: 0.003, young: 0, middle: 0, old: 0}
female_share: 0
only: {sex: M}
course: [days, weeks]
findings:
  bilateral_hydronephrosis: 0.88
  hydroureter: 0.72
  distended_bladder: 0.72
  thick_bladder_wall: 0.72
  dilated_posterior_urethra: 0.85
  weak_stream: 0.52
  oliguria: 0.38
  oligohydramnios: 0.52
  raised_creatinine: 0.62
  respiratory_distress: 0.3
  abdominal_distension: 0.35
  abdominal_mass: 0.3
  reflux_on_cystogram: 0.42
  recurrent_uti: 0.25
  failure_to_thrive: 0.22
settled_by: [Voiding cystourethrogram]
treatments: [interventional, surgery]
