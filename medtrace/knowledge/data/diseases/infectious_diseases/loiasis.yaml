# Model-written; not reviewed by a clinician.
name: Loiasis
synonyms: [Loa loa infection, African eye worm, Loa loa filariasis]
icd10cm: B74.3
urgency: routine
department: infectious_diseases
summary: >-
  A person who lived in the rain forest of Cameroon, Gabon or Congo has recurrent, itchy, nontender swellings of the
  wrists, forearms or ankles that last a few days and move about. A thin worm may be seen crossing the eye beneath the
  conjunctiva, with irritation and tearing. Labs show marked eosinophilia and high IgE, and microfilariae appear in a
  daytime blood smear.
per_100k: 0.02
age: {newborn: 0, infant: 0, child: 0.15, teen: 0.4, young: 1, middle: 0.9, old: 0.4}
female_share: 0.45
course: [weeks, months]
findings:
  africa_exposure: 0.98
  eye_worm: 0.75
  localised_swelling: 0.52
  angioedema: 0.22
  itching: 0.62
  gritty_eye: 0.32
  red_eye: 0.3
  joint_pain: 0.25
  fly_bite: 0.38
  eosinophilia: 0.88
  raised_ige: 0.55
  microfilariae: 0.65
  fever: 0.05
settled_by: [Daytime blood smear, Identification of the worm]
treatments: [medication, surgery]
