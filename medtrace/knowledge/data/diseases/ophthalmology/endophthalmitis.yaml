# Model-written; not reviewed by a clinician.
name: Endophthalmitis
synonyms: [Bacterial endophthalmitis, Postoperative endophthalmitis, Fungal endophthalmitis, Endogenous endophthalmitis]
icd10cm: H44.009
urgency: emergency
department: ophthalmology
summary: >-
  Within a week of cataract surgery, an intravitreal injection or a penetrating injury, or during bloodstream infection,
  a patient has rapidly worsening vision and deep pain in one eye. The lids are swollen and the eye is red with
  chemosis, a hazy cornea and a layer of pus in the anterior chamber. The vitreous is cloudy and the red reflex is lost.
per_100k: 1.5
age: {newborn: 0.02, infant: 0.02, child: 0.05, teen: 0.06, young: 0.2, middle: 0.4, old: 1}
female_share: 0.48
course: [hours, days]
findings:
  vision_loss: 0.92
  eye_pain: 0.82
  red_eye: 0.85
  hypopyon: 0.75
  eye_surgery: 0.7
  vitritis: 0.55
  abnormal_red_reflex: 0.42
  eyelid_swelling: 0.42
  chemosis: 0.33
  corneal_clouding: 0.42
  photophobia: 0.35
  uveitis: 0.3
  eye_trauma: 0.13
  floaters: 0.2
  fever: 0.13
  recent_surgery: 0.35
  diabetes: 0.25
settled_by: [Vitreous tap and culture, Ocular ultrasound]
treatments: [antibiotics, surgery]
