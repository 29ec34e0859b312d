# Model-written; not reviewed by a clinician.
name: Intracerebral haemorrhage
synonyms: [Intracerebral hemorrhage, Hemorrhagic stroke, Haemorrhagic stroke, Acute hemorrhagic stroke, Intraparenchymal
  hemorrhage, Hypertensive intracerebral hemorrhage, Basal ganglia hemorrhage, Putaminal hemorrhage, Thalamic
  hemorrhage, Pontine hemorrhage, Cerebral hemorrhage, Cerebellar haemorrhage, Intraparenchymal haematoma, Intracerebral
  haematoma, Lobar haemorrhage, Spontaneous intracerebral hemorrhage, Anticoagulant-associated intracerebral hemorrhage]
icd10cm: I61.9
urgency: emergency
department: neurosurgery
is_a: stroke
implies: intracerebral_blood
summary: >-
  An older adult with poorly controlled hypertension, anticoagulant use or cocaine use develops sudden headache,
  vomiting and one-sided weakness during activity, worsening over minutes to hours with increasing drowsiness. Blood
  pressure is very high. There may be gaze deviation, pinpoint or unequal pupils and an extensor plantar response.
  Noncontrast CT shows a hyperdense hematoma in the basal ganglia, thalamus, pons or a lobe.
per_100k: 25
age: {newborn: 0.01, infant: 0.005, child: 0.004, teen: 0.005, young: 0.05, middle: 0.4, old: 1}
female_share: 0.46
course: [hours]
findings:
  sudden_onset: 0.7
  headache: 0.55
  severe_headache: 0.3
  vomiting: 0.45
  hemiparesis: 0.72
  reduced_consciousness: 0.55
  coma: 0.2
  hypertension: 0.78
  severe_hypertension: 0.6
  intracerebral_blood: 0.8
  facial_weakness: 0.35
  dysarthria: 0.3
  aphasia: 0.22
  hemisensory_loss: 0.25
  gaze_deviation: 0.22
  babinski_sign: 0.35
  anticoagulant_use: 0.2
  seizure: 0.1
  mass_effect: 0.3
  miosis: 0.07
  missed_medication: 0.15
  stimulant_use: 0.06
  fever: 0.05
settled_by: [Non-contrast head CT, Coagulation tests]
treatments: [medication, surgery, supportive]
