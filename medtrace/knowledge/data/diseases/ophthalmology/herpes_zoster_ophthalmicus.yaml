# Model-written; not reviewed by a clinician.
name: Herpes zoster ophthalmicus
synonyms: [Ophthalmic zoster, Ophthalmic shingles, Zoster ophthalmicus]
icd10cm: B02.30
urgency: emergency
department: ophthalmology
is_a: herpes_zoster
summary: >-
  An older or immunocompromised adult has burning pain and tingling over one side of the forehead, with headache and
  malaise, followed by crops of vesicles on the forehead, upper lid and tip of the nose that stop at the midline. The
  lid is swollen and the eye red and painful, with photophobia, blurred vision, reduced corneal sensation and
  pseudodendrites.
per_100k: 25
age: {newborn: 0, infant: 0, child: 0.02, teen: 0.04, young: 0.15, middle: 0.5, old: 1}
female_share: 0.55
course: [days]
findings:
  vesicles: 0.88
  dermatomal_rash: 0.7
  facial_rash: 0.68
  eye_pain: 0.65
  red_eye: 0.68
  eyelid_swelling: 0.55
  painful_skin_lesion: 0.42
  crusting: 0.3
  photophobia: 0.38
  blurred_vision: 0.35
  lacrimation: 0.3
  headache: 0.38
  paraesthesia: 0.28
  dendritic_ulcer: 0.22
  uveitis: 0.15
  fever: 0.22
  immunosuppression: 0.2
  vzv_test: 0.1
settled_by: [Clinical diagnosis with slit-lamp examination, Varicella-zoster PCR]
treatments: [medication]
