# Model-written; not reviewed by a clinician.
name: Idiopathic intracranial hypertension
synonyms: [Pseudotumor cerebri, Pseudotumour cerebri, Benign intracranial hypertension, IIH]
icd10cm: G93.2
urgency: urgent
department: neurology
summary: >-
  An obese young woman, sometimes taking a tetracycline, isotretinoin or oral contraceptive, has daily headaches worse
  on lying down and on waking, with nausea, pulsatile tinnitus, brief visual blackouts and double vision. There is
  bilateral papilledema with enlarged blind spots and sometimes a sixth nerve palsy. MRI shows no mass, often an empty
  sella. Lumbar puncture has a high opening pressure and normal fluid.
per_100k: 4
age: {newborn: 0, infant: 0, child: 0.08, teen: 0.5, young: 1, middle: 0.2, old: 0.01}
female_share: 0.9
course: [weeks, months]
findings:
  headache: 0.95
  obesity: 0.8
  papilloedema: 0.92
  raised_opening_pressure: 0.7
  transient_vision_loss: 0.4
  blurred_vision: 0.45
  diplopia: 0.3
  abduction_deficit: 0.22
  tinnitus: 0.45
  nausea: 0.4
  vomiting: 0.2
  daily_headache: 0.35
  morning_headache: 0.3
  valsalva_headache: 0.3
  visual_field_defect: 0.35
  tetracycline: 0.15
  retinoid: 0.18
  acne: 0.2
  oestrogen_use: 0.2
  weight_gain: 0.25
  normal_brain_imaging: 0.45
  empty_sella: 0.25
  fever: 0.01
  brain_mass: 0.002
  vision_loss: 0.3
settled_by: [Lumbar puncture with opening pressure, Brain MRI with venography, Visual fields]
treatments: [medication, lifestyle, surgery]
