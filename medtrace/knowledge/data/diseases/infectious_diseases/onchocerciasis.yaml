# Model-written; not reviewed by a clinician.
name: Onchocerciasis
synonyms: [River blindness, Onchocerca volvulus infection]
icd10cm: B73.00
urgency: routine
department: infectious_diseases
summary: >-
  A person who lived beside a fast-flowing river in sub-Saharan Africa with blackfly bites has intense chronic itching,
  a papular rash and thickened, wrinkled or spotted leopard skin. Firm painless nodules lie over the hips and other bony
  prominences. Vision fades from sclerosing keratitis. There is eosinophilia, and microfilariae are seen in skin snips
  or in the anterior chamber.
per_100k: 0.03
age: {newborn: 0, infant: 0, child: 0.2, teen: 0.5, young: 1, middle: 1, old: 0.6}
female_share: 0.4
course: [months, years]
findings:
  africa_exposure: 0.93
  fly_bite: 0.42
  itching: 0.88
  subcutaneous_nodules: 0.58
  papules: 0.45
  lichenification: 0.35
  hypopigmentation: 0.32
  vision_loss: 0.45
  corneal_clouding: 0.28
  photophobia: 0.18
  inguinal_lymphadenopathy: 0.25
  eosinophilia: 0.75
  microfilariae: 0.88
  immigrant: 0.55
  fever: 0.04
  depigmented_patches: 0.3
  skin_atrophy: 0.25
settled_by: [Skin snip microscopy, Slit-lamp examination]
treatments: [medication, antibiotics]
