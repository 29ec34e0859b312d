# Model-written; not reviewed by a clinician.
name: Transverse myelitis
synonyms: [Acute transverse myelitis, Idiopathic transverse myelitis]
icd10cm: G37.3
urgency: emergency
department: neurology
summary: >-
  Often after a viral illness, a patient develops back pain or a tight band around the trunk, then over hours to days
  weakness and numbness of both legs with urinary retention and constipation. All sensation is reduced below a clear
  level. The legs are flaccid at first, later spastic with extensor plantars. MRI shows an enhancing cord lesion without
  compression; spinal fluid has lymphocytes.
per_100k: 1
age: {newborn: 0, infant: 0.1, child: 0.4, teen: 0.9, young: 1, middle: 0.7, old: 0.3}
female_share: 0.55
course: [hours, days]
findings:
  paraparesis: 0.78
  leg_weakness: 0.92
  sensory_level: 0.75
  numbness: 0.85
  paraesthesia: 0.55
  urinary_retention: 0.55
  sphincter_dysfunction: 0.35
  urinary_incontinence: 0.25
  back_pain: 0.4
  recent_viral_illness: 0.4
  hyperreflexia: 0.45
  babinski_sign: 0.45
  flaccid_weakness: 0.22
  cord_lesion: 0.65
  csf_lymphocytes: 0.4
  raised_csf_protein: 0.35
  cord_compression_seen: 0.005
  trauma: 0.02
  facial_weakness: 0.005
  distended_bladder: 0.35
  spasticity: 0.22
settled_by: [Spine MRI with contrast, CSF examination]
treatments: [immunotherapy, physiotherapy]
