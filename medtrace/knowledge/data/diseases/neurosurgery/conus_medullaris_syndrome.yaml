# Model-written; not reviewed by a clinician.
name: Conus medullaris syndrome
synonyms: [Conus syndrome, Conus medullaris lesion]
icd10cm: G95.81
urgency: emergency
department: neurosurgery
summary: >-
  After an L1 fracture or with a tumor at the thoracolumbar junction, an adult has sudden back pain with early urinary
  retention, fecal incontinence and impotence. Perianal numbness is symmetric and anal tone is lost. Leg weakness is
  mild, distal and symmetric, with absent ankle jerks but preserved or brisk knee jerks and sometimes extensor plantars.
  MRI shows a lesion at T12 to L2.
per_100k: 0.5
age: {newborn: 0, infant: 0, child: 0.03, teen: 0.1, young: 0.8, middle: 1, old: 0.9}
female_share: 0.42
course: [hours, days]
findings:
  back_pain: 0.8
  saddle_anaesthesia: 0.88
  urinary_retention: 0.62
  urinary_incontinence: 0.5
  faecal_incontinence: 0.48
  reduced_anal_tone: 0.62
  impotence: 0.38
  paraparesis: 0.45
  hyperreflexia: 0.42
  babinski_sign: 0.3
  absent_ankle_reflex: 0.38
  sudden_onset: 0.4
  trauma: 0.3
  cancer: 0.2
  cord_compression_seen: 0.3
  radicular_leg_pain: 0.12
settled_by: [Emergency thoracolumbar MRI]
treatments: [surgery, radiotherapy, medication]
