# Model-written; not reviewed by a clinician.
name: Brain herniation
synonyms: [Uncal herniation, Transtentorial herniation, Cerebral herniation, Tonsillar herniation]
icd10cm: G93.5
urgency: emergency
department: neurosurgery
summary: >-
  A patient with a head injury, intracranial hemorrhage, large stroke or tumor becomes rapidly less responsive after
  headache and vomiting. One pupil is dilated and fixed with the eye down and out, and there is hemiparesis, then
  extensor posturing. Blood pressure rises, the pulse slows and breathing becomes irregular. CT shows midline shift,
  effaced basal cisterns and medial displacement of the temporal lobe.
per_100k: 3
age: {newborn: 0.1, infant: 0.15, child: 0.15, teen: 0.3, young: 0.6, middle: 0.7, old: 1}
female_share: 0.42
course: [hours]
findings:
  reduced_consciousness: 0.95
  coma: 0.6
  fixed_pupil: 0.7
  mydriasis: 0.7
  anisocoria: 0.5
  third_nerve_signs: 0.3
  hemiparesis: 0.45
  posturing: 0.4
  cushing_reflex: 0.4
  bradycardia: 0.5
  raised_blood_pressure: 0.65
  mass_effect: 0.75
  head_injury: 0.4
  vomiting: 0.35
  headache: 0.35
  papilloedema: 0.25
  low_gcs: 0.6
  babinski_sign: 0.4
settled_by: [Non-contrast head CT]
treatments: [surgery, medication, supportive]
