# Model-written; not reviewed by a clinician.
name: Cerebellar stroke
synonyms: [Cerebellar infarction, Cerebellar infarct]
icd10cm: I63.549
urgency: emergency
department: neurology
is_a: ischaemic_stroke
summary: >-
  An older adult with hypertension or atrial fibrillation has sudden continuous vertigo, vomiting and occipital headache
  and cannot stand or walk unaided, falling to one side. There is direction-changing or vertical nystagmus, slurred
  speech, and dysmetria on finger-to-nose and heel-to-shin tests, with preserved strength and hearing and a normal head
  impulse test. Imaging shows a cerebellar infarct or hematoma.
per_100k: 8
age: {newborn: 0, infant: 0, child: 0.002, teen: 0.005, young: 0.06, middle: 0.4, old: 1}
female_share: 0.42
course: [hours]
findings:
  sudden_onset: 0.7
  vertigo: 0.7
  vomiting: 0.65
  nausea: 0.6
  ataxia: 0.9
  dysmetria: 0.7
  nystagmus: 0.6
  central_nystagmus: 0.35
  dysarthria: 0.4
  headache: 0.5
  occipital_headache: 0.3
  intention_tremor: 0.2
  hypertension: 0.75
  ecg.atrial_fibrillation: 0.22
  diabetes: 0.28
  posterior_infarct: 0.45
  intracerebral_blood: 0.2
  hearing_loss: 0.03
  head_impulse: 0.02
  hemiparesis: 0.04
settled_by: [Diffusion-weighted MRI, Non-contrast head CT]
treatments: [medication, surgery, physiotherapy]
