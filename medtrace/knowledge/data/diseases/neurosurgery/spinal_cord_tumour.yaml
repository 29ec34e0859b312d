# Model-written; not reviewed by a clinician.
name: Spinal cord tumour
synonyms: [Intramedullary spinal tumour, Intradural extramedullary tumour, Spinal meningioma, Spinal schwannoma]
icd10cm: D49.7
urgency: urgent
department: neurosurgery
summary: >-
  Back or neck pain that is worse at night is followed over months by limb weakness, numbness, unsteady gait and bladder
  trouble. Reflexes are brisk. MRI shows an enhancing intradural mass.
per_100k: 1.5
age: {newborn: 0, infant: 0.01, child: 0.03, teen: 0.15, young: 0.8, middle: 1, old: 0.8}
female_share: 0.52
course: [weeks, months, years]
findings:
  back_pain: 0.65
  night_pain: 0.35
  leg_weakness: 0.6
  numbness: 0.6
  gait_disturbance: 0.5
  hyperreflexia: 0.5
  sensory_level: 0.35
  sphincter_dysfunction: 0.3
  cord_lesion: 0.6
  cord_compression_seen: 0.5
  fever: 0.01
settled_by: [Spinal MRI with contrast, Biopsy]
treatments: [surgery, radiotherapy]
