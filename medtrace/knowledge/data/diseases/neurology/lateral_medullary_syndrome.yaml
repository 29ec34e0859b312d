# Model-written; not reviewed by a clinician.
name: Lateral medullary syndrome
synonyms: [Wallenberg syndrome, Posterior inferior cerebellar artery syndrome, PICA syndrome,
  Lateral medullary infarction, Posterior inferior cerebellar artery stroke]
icd10cm: G46.3
urgency: emergency
department: neurology
is_a: vertebrobasilar_stroke
summary: >-
  An adult with vascular risk factors or recent neck injury has sudden vertigo, vomiting, hoarseness, hiccups and
  difficulty swallowing, and falls to one side. On that side there is a reduced gag reflex, ptosis with miosis, limb
  ataxia and loss of facial pain and temperature sense; pain and temperature are lost over the opposite trunk and limbs.
  Nystagmus is present and strength is normal.
per_100k: 3
age: {newborn: 0, infant: 0, child: 0, teen: 0.005, young: 0.15, middle: 0.7, old: 1}
female_share: 0.33
course: [hours, days]
findings:
  sudden_onset: 0.65
  vertigo: 0.75
  dysphagia: 0.7
  hiccups: 0.22
  hoarseness: 0.55
  bulbar_weakness: 0.5
  horner_syndrome: 0.45
  ptosis: 0.5
  miosis: 0.45
  pain_temperature_loss: 0.8
  facial_numbness: 0.55
  crossed_signs: 0.3
  ataxia: 0.8
  dysmetria: 0.4
  nystagmus: 0.65
  vomiting: 0.45
  dysarthria: 0.3
  hypertension: 0.6
  smoking: 0.4
  posterior_infarct: 0.5
  neck_pain: 0.15
  hemiparesis: 0.03
settled_by: [Diffusion-weighted MRI, CT angiography of the neck]
treatments: [medication, physiotherapy]
